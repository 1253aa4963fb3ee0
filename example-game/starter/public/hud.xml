<?xml version="1.0" encoding="UTF-8"?>
<!-- Sizes are in percent of the screen's shorter side. src/screen.ts fills in what stands in braces. -->
<widget version="1" unit="shorter" fontsize="4.5">
  <style name="Plate" padding="1,2" radius="2" bgcolor="#d01a1528" />

  <hbox style="Plate" margin="2" gap="3">
    <list each="{hearts}" columns="10"><image texture="icons" frame="{item}" width="6" /></list>
    <text name="Gems" origin="0,50"><icon texture="icons" frame="2" /> {gems} / {goal}</text>
  </hbox>
  <text name="Notice" style="Plate" origin="100,0" margin="2" fontsize="3" show="{hasNotice}">{notice}</text>

  <text style="Plate" origin="50,100" margin="1" fontsize="3" show="{!screen.touch}">Arrows or WASD to walk · Space to spin</text>
  <button style="Plate" origin="100,100" margin="5" padding="5" control="spin" menu="false" show="{screen.touch}">Spin</button>

  <vbox style="Plate" origin="50,50" padding="5,8" gap="4" show="{hasWon}">
    <text fontsize="8" fgcolor="#ffd75e">All gems found!</text>
    <button name="Again" origin="50,0" padding="2,5" radius="2" bgcolor="#2670c4" control="again">Play again</button>
  </vbox>
</widget>
