<!-- Lengths are percent of the height, 576 px: a cell is 5.556, and at 6.481 each dot of the font is 2 px. -->
<widget version="1" fontfiles="../../fonts/jersey-10.woff2" fontsize="6.481">
  <!-- In the pixel font, l looks like 1. -->
  <style name="Keys" fontfiles="../../fonts/jetbrains-mono.woff2" fontsize="3.82" origin="0,50" />

  <hbox width="fill" height="8.333" padding="0,2" gap="2" bgcolor="#1a1426">
    <text name="Level" origin="0,50" fgcolor="#ffcb47">LEVEL {stage}/{stages}</text>
    <text origin="0,50" width="fill" fgcolor="#fbedc4">{title}</text>
    <image origin="0,50" height="5.556" texture="apple" />
    <bar origin="0,50" width="20" height="2.8" padding="0.35" value="{eaten}" max="{apples}" fgcolor="#9bcd62" bgcolor="#3f3a5c" />
    <text name="Apples" origin="0,50" width="19" fgcolor="#fbedc4">{eaten}/{apples}</text>
    <image origin="0,50" height="5.556" texture="heart" />
    <text name="Lives" origin="0,50" width="7" fgcolor="#fbedc4">{lives}</text>
    <button name="Help" origin="0,50" padding="0,1.4" shortcut="?, F1" fgcolor="#aab4c8" bgcolor="#2b2440">? help</button>
    <button name="Quit" origin="0,50" padding="0,1.4" shortcut="Q" fgcolor="#aab4c8" bgcolor="#2b2440">q quit</button>
  </hbox>

  <!-- The numbers of the map's rows, and over them that of the cursor's line. -->
  <list name="Numbers" each="{numbers}" offset="0,8.333" width="11.111" height="83.333" padding="5.5556,2" bgcolor="#2b2440">
    <text origin="100,0" height="5.5556" valign="center" fgcolor="#7f85a3">{item}</text>
  </list>
  <text name="Line" offset="0,{lineTop}" width="11.111" height="5.5556" padding="0,2" align="right" valign="center" fgcolor="#1a1426" bgcolor="#ffcb47">{line}</text>

  <hbox origin="0,100" width="fill" height="8.333" padding="0,2" bgcolor="#1a1426">
    <text name="Lesson" style="Keys" width="fill" fgcolor="#fbedc4" show="{!isCapitalTyped}">{lesson}</text>
    <text name="CapsLock" style="Keys" width="fill" fgcolor="#f0708a" show="{isCapitalTyped}">Walks are small letters. Is Caps Lock on?</text>
    <text name="Pending" style="Keys" width="17" padding="0.8,1.4" align="right" fgcolor="#ffcb47" bgcolor="#2b2440">{pendingKeys}</text>
  </hbox>

  <vbox name="Dialog" origin="50,50" width="80" padding="3,4,5,4" gap="2" bdwidth="0.7" bdcolor="{color}" bgcolor="#ee1a1426" hide="{!hasEnded}">
    <text name="Heading" origin="50,0" fontsize="16.204" fgcolor="{color}">{heading}</text>
    <text name="Remark" origin="50,0" margin="0,0,2,0" fgcolor="#fbedc4">{remark}</text>
    <button name="Continue" origin="50,0" padding="1,4" fgcolor="#1a1426" bgcolor="{color}" focusedfgcolor="#1a1426">Enter: {action}</button>
  </vbox>
</widget>
