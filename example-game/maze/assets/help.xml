<widget version="1" fontfiles="../../fonts/jersey-10.woff2" fontsize="6.481" padding="2,4" bgcolor="#1a1426">
  <style name="Keys" fontfiles="../../fonts/jetbrains-mono.woff2" fontsize="4.5" origin="0,50" width="19" fgcolor="#ffcb47" />
  <style name="Choice" padding="0,1.4" fgcolor="#aab4c8" bgcolor="#2b2440" focusedfgcolor="#1a1426" focusedbgcolor="#ffcb47" />

  <vbox width="fill" height="fill" gap="1.4">
    <hbox width="fill" gap="2" menu="true">
      <text width="fill" fgcolor="#ffcb47">HOW TO PLAY</text>
      <button name="Back" style="Choice" shortcut="Escape, ?, F1">Esc back</button>
      <button name="Quit" style="Choice" shortcut="Q">q title</button>
    </hbox>
    <hbox width="fill" height="fill" gap="2">
      <vbox width="83.9" height="fill" padding="2.1,2.8" bgcolor="#2b2440">
        <hbox margin="0,0,1,0"><text fgcolor="#9bcd62">WALKS </text><text fgcolor="#7f85a3">touch every cell</text></hbox>
        <hbox><text style="Keys">h l</text><text fgcolor="#fbedc4">left, right</text></hbox>
        <hbox><text style="Keys">j k</text><text fgcolor="#fbedc4">down, up</text></hbox>
        <hbox><text style="Keys">w</text><text fgcolor="#fbedc4">start of the next word</text></hbox>
        <hbox><text style="Keys">e</text><text fgcolor="#fbedc4">end of the word</text></hbox>
        <hbox><text style="Keys">b</text><text fgcolor="#fbedc4">back to a word's start</text></hbox>
        <hbox><text style="Keys">3w 8l</text><text fgcolor="#fbedc4">a count repeats a walk</text></hbox>
        <hbox><text style="Keys">Esc</text><text fgcolor="#fbedc4">drops what you typed</text></hbox>
      </vbox>
      <vbox width="83.9" height="fill" padding="2.1,2.8" bgcolor="#2b2440">
        <hbox margin="0,0,1,0"><text fgcolor="#9bcd62">JUMPS </text><text fgcolor="#7f85a3">touch only the last</text></hbox>
        <hbox><text style="Keys">0</text><text fgcolor="#fbedc4">first cell of the row</text></hbox>
        <hbox><text style="Keys">$</text><text fgcolor="#fbedc4">last cell of the row</text></hbox>
        <hbox><text style="Keys">^</text><text fgcolor="#fbedc4">first word of the row</text></hbox>
        <hbox><text style="Keys">gg</text><text fgcolor="#fbedc4">first word of line 1</text></hbox>
        <hbox><text style="Keys">G</text><text fgcolor="#fbedc4">... of the last line</text></hbox>
        <hbox><text style="Keys">3G 3gg</text><text fgcolor="#fbedc4">... of line 3</text></hbox>
      </vbox>
    </hbox>
    <text origin="50,0" fgcolor="#aab4c8">A word is a run of apples, red or green, and toadstools.</text>
    <hbox width="fill" gap="2">
      <vbox width="83.9" padding="0.7,2.8" bgcolor="#3f3a5c">
        <hbox gap="1.4"><image origin="0,50" height="5.556" texture="apple" /><text fgcolor="#fbedc4">Eat every apple.</text></hbox>
        <hbox gap="1.4"><image origin="0,50" height="5.556" texture="poison" /><text fgcolor="#fbedc4">Poison costs a life.</text></hbox>
      </vbox>
      <vbox width="83.9" padding="0.7,2.8" bgcolor="#3f3a5c">
        <hbox gap="1.4"><image origin="0,50" height="5.556" texture="fox" /><text fgcolor="#fbedc4">Obstacles stop hunters.</text></hbox>
        <hbox gap="1.4"><image origin="0,50" height="5.556" texture="ghost" /><text fgcolor="#fbedc4">Ghosts pass through them.</text></hbox>
      </vbox>
    </hbox>
  </vbox>
</widget>
