<widget version="1" fontfiles="../../fonts/jersey-10.woff2" fontsize="6.481">
  <style name="Choice" origin="50,0" width="44" padding="1" bdwidth="0.7" bdcolor="#1a1426" fgcolor="#fbedc4" bgcolor="#3f3a5c" focusedfgcolor="#1a1426" focusedbgcolor="#ffcb47" />

  <vbox origin="50,0" offset="0,51.5" gap="1.4" menu="true">
    <text origin="50,0" margin="0,0,1.4,0" fgcolor="#4a2c38">A maze game played with Vim motions</text>
    <button name="Play" style="Choice">Play level {stage}</button>
    <button name="Help" style="Choice" shortcut="?, F1">Help</button>
  </vbox>
  <text origin="50,100" offset="0,-2" padding="0,2" fgcolor="#fbedc4" bgcolor="#1d4044" hide="{hasProblems}">Press Enter to play, or ? for help</text>
  <text name="Problems" origin="0,100" width="fill" padding="1,2" wrap="true" align="center" fgcolor="#fbedc4" bgcolor="#7c2550" hide="{!hasProblems}">{problems}</text>
</widget>
