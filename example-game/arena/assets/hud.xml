<?xml version="1.0" encoding="UTF-8"?>
<!-- Lengths are percent of the screen's shorter side, and nothing is wider than 100: so one layout serves a phone either way up. -->
<widget version="1" unit="shorter" safe="true" fontfiles="../../fonts/jersey-10.woff2" fontsize="5.2">
  <style name="Plate" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#e62b2440" fgcolor="#fbedc4" />
  <style name="Corner" style="Plate" height="{buttonHeight}" padding="0,3" />
  <style name="Choice" style="Plate" origin="50,0" width="50" height="{buttonHeight}" bgcolor="#3f3a5c" focusedbgcolor="#ffcb47" focusedfgcolor="#1a1426" />
  <style name="Dialog" origin="50,50" padding="3,6,4,6" gap="1.2" bdwidth="0.42" bdcolor="#fbedc4" bgcolor="#2b2440" />
  <style name="Heading" origin="50,0" fontsize="13" />
  <style name="Help" origin="50,0" wrap="true" align="center" fgcolor="#fbedc4" />
  <style name="Summary" origin="50,0" margin="0,0,1.5,0" fgcolor="#fbedc4" />

  <vbox origin="50,25" gap="1.2" hide="{!title}">
    <image origin="50,0" texture="logo" height="41.67" />
    <button name="meadow" style="Choice">1  Endless Meadow</button>
    <button name="keep" style="Choice">2  Imp Keep</button>
    <button name="pit" style="Choice">3  Pit of a Thousand</button>
  </vbox>
  <vbox origin="50,100" width="fill" padding="1" fontsize="3.9" bgcolor="#d01a1426" hide="{!title}">
    <text name="Notice" style="Help" fgcolor="#ffcb47" show="{hasNotice}">{notice}</text>
    <text style="Help" show="{screen.touch}">Drag to run and grow the net. Let go to haul it in.</text>
    <vbox width="fill" show="{!screen.touch}">
      <text style="Help">Run: WASD, arrows or a stick. Net: hold Space, the mouse button or gamepad A, then let go.</text>
      <text style="Help" show="{!isOnline}">Up to four play. Join with the full stop (arrows), H (IJKL) or gamepad X.</text>
    </vbox>
  </vbox>

  <!-- screens.ts fades Tally, Load, Hint and Buttons while a player is behind them. -->
  <vbox name="Tally" style="Plate" offset="2,2" padding="1,1.5" gap="0.5" hide="{title}">
    <hbox gap="2">
      <list each="{team}" gap="0.5">
        <hbox gap="1.5">
          <image origin="0,50" texture="hearts" frame="{item.hitPoints}" height="4.44" />
          <text origin="0,50" fontsize="3.9" fgcolor="{item.color}" show="{isTeam}">{item.label}</text>
        </hbox>
      </list>
      <text fgcolor="#ffcb47">{score}</text>
    </hbox>
    <hbox gap="2">
      <bar origin="0,50" width="25" height="3" padding="0.42" value="{caught}" max="{goal}" bgcolor="#1a1426" fgcolor="#f0708a" />
      <text origin="0,50" fgcolor="#fbedc4">{caught} / {goal}</text>
    </hbox>
  </vbox>
  <text name="Load" style="Plate" origin="0,100" offset="2,-2" padding="0.6,1.5" fontsize="3.9" hide="{title}">{load}</text>
  <vbox origin="50,100" offset="0,-9" hide="{!playing}">
    <vbox name="Hint" style="Plate" padding="1,3,2,3" hide="{!hinting}">
      <text origin="50,0" fontsize="7.8" fgcolor="#ffcb47">{name}</text>
      <text origin="50,0" fontsize="3.9" fgcolor="#fbedc4">{hint}</text>
    </vbox>
  </vbox>
  <vbox name="Buttons" origin="100,0" offset="-2,2" gap="1" fontsize="3.9" menu="false">
    <hbox origin="100,0" gap="1">
      <button name="Pause" style="Corner" width="15" shortcut="Escape, P, Pad.Start" show="{playing}">Pause</button>
      <button name="OpenRoom" style="Corner" shortcut="O, Pad.Y" show="{mayOpenRoom}">Open a room</button>
      <button name="LeaveRoom" style="Corner" shortcut="Q, Pad.Select" show="{isInLobby}">Leave room</button>
      <button name="FullScreen" style="Corner" shortcut="F" show="{hasFullScreen}">Full screen</button>
    </hbox>
    <button name="CopyLink" style="Corner" origin="100,0" shortcut="C" show="{isInLobby}">{copyLabel}</button>
  </vbox>

  <vbox style="Dialog" hide="{!paused}">
    <text style="Heading" fgcolor="#a5e6ee">PAUSED</text>
    <text style="Summary">{name}</text>
    <button name="Resume" style="Choice" shortcut="Escape, P, Pad.Start">Resume</button>
    <button name="QuitPaused" style="Choice">Title</button>
  </vbox>

  <vbox style="Dialog" hide="{!over}">
    <text style="Heading" fgcolor="#f0708a">GAME OVER</text>
    <text style="Summary">{caught} of {goal} caught, {score} points</text>
    <button name="Retry" style="Choice">Retry</button>
    <button name="QuitOver" style="Choice">Title</button>
  </vbox>

  <vbox style="Dialog" hide="{!cleared}">
    <text style="Heading" fgcolor="#9bcd62">STAGE CLEARED</text>
    <text style="Summary">{score} points</text>
    <button name="Next" style="Choice">Next stage</button>
    <button name="QuitCleared" style="Choice">Title</button>
  </vbox>

  <vbox style="Dialog" hide="{!won}">
    <text style="Heading" fgcolor="#ffcb47">YOU WIN!</text>
    <text style="Summary">Every slime rounded up, for {score} points</text>
    <button name="QuitWon" style="Choice">Title</button>
  </vbox>

  <text style="Plate" origin="50,25" padding="1,3" show="{isReconnecting}">Reconnecting…</text>
</widget>
