<?xml version="1.0" encoding="UTF-8"?>
<widget version="1" fontfiles="../../fonts/jersey-10.woff2" fontsize="5.2">
  <vbox origin="50,0" offset="0,4" gap="1.2" hide="{!title}">
    <image origin="50,0" margin="0,0,1,0" texture="logo" height="41.67" />
    <button name="meadow" origin="50,0" width="50" padding="1" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#3f3a5c" fgcolor="#fbedc4" focusedbgcolor="#ffcb47" focusedfgcolor="#1a1426" hoverbgcolor="#5a5a7e">1  Endless Meadow</button>
    <button name="keep" origin="50,0" width="50" padding="1" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#3f3a5c" fgcolor="#fbedc4" focusedbgcolor="#ffcb47" focusedfgcolor="#1a1426" hoverbgcolor="#5a5a7e">2  Imp Keep</button>
    <button name="pit" origin="50,0" width="50" padding="1" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#3f3a5c" fgcolor="#fbedc4" focusedbgcolor="#ffcb47" focusedfgcolor="#1a1426" hoverbgcolor="#5a5a7e">3  Pit of a Thousand</button>
  </vbox>
  <text origin="50,100" width="fill" align="center" padding="1.4" fontsize="3.9" fgcolor="#fbedc4" bgcolor="#d01a1426" hide="{!title}">Run: arrows, WASD, stick or drag      Net: hold mouse, Space, A or a finger, then let go</text>

  <hbox offset="2,2" padding="1,1.5" gap="2.5" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#e62b2440" hide="{title}">
    <image origin="0,50" texture="hearts" frame="{hitPoints}" height="4.44" />
    <text origin="0,50" fgcolor="#ffcb47">{score}</text>
  </hbox>
  <hbox origin="50,0" offset="0,2" padding="1,1.5" gap="2" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#e62b2440" hide="{title}">
    <bar origin="0,50" width="30" height="3" padding="0.42" value="{caught}" max="{goal}" bgcolor="#1a1426" fgcolor="#f0708a" />
    <text origin="0,50" fgcolor="#fbedc4">{caught} / {goal}</text>
  </hbox>
  <text origin="0,100" offset="2,-2" padding="0.6,1.5" fontsize="3.9" fgcolor="#fbedc4" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#e62b2440" hide="{title}">{enemies} enemies, {stepMs} ms a step</text>
  <vbox origin="50,100" offset="0,-2" hide="{!playing}">
    <vbox padding="1,3,2,3" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#e62b2440" hide="{!hinting}">
      <text origin="50,0" fontsize="7.8" fgcolor="#ffcb47">{name}</text>
      <text origin="50,0" fontsize="3.9" fgcolor="#fbedc4">{hint}</text>
    </vbox>
  </vbox>
  <hbox origin="100,0" offset="-2,2" gap="1" fontsize="3.9" menu="false">
    <button name="Pause" padding="1.6,2" fgcolor="#fbedc4" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#e62b2440" shortcut="Escape, P, Pad.Start" hide="{!playing}">Pause</button>
    <button name="FullScreen" padding="1.6,2" fgcolor="#fbedc4" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#e62b2440" shortcut="F">Full screen</button>
  </hbox>

  <vbox origin="50,50" padding="3,6,4,6" gap="1.2" bdwidth="0.42" bdcolor="#fbedc4" bgcolor="#2b2440" hide="{!paused}">
    <text origin="50,0" fontsize="13" fgcolor="#a5e6ee">PAUSED</text>
    <text origin="50,0" margin="0,0,1.5,0" fgcolor="#fbedc4">{name}</text>
    <button name="Resume" origin="50,0" width="44" padding="1" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#3f3a5c" fgcolor="#fbedc4" focusedbgcolor="#ffcb47" focusedfgcolor="#1a1426" hoverbgcolor="#5a5a7e" shortcut="Escape, P, Pad.Start">Resume</button>
    <button name="QuitPaused" origin="50,0" width="44" padding="1" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#3f3a5c" fgcolor="#fbedc4" focusedbgcolor="#ffcb47" focusedfgcolor="#1a1426" hoverbgcolor="#5a5a7e">Title</button>
  </vbox>

  <vbox origin="50,50" padding="3,6,4,6" gap="1.2" bdwidth="0.42" bdcolor="#fbedc4" bgcolor="#2b2440" hide="{!over}">
    <text origin="50,0" fontsize="13" fgcolor="#f0708a">GAME OVER</text>
    <text origin="50,0" margin="0,0,1.5,0" fgcolor="#fbedc4">{caught} of {goal} caught, {score} points</text>
    <button name="Retry" origin="50,0" width="44" padding="1" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#3f3a5c" fgcolor="#fbedc4" focusedbgcolor="#ffcb47" focusedfgcolor="#1a1426" hoverbgcolor="#5a5a7e">Retry</button>
    <button name="QuitOver" origin="50,0" width="44" padding="1" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#3f3a5c" fgcolor="#fbedc4" focusedbgcolor="#ffcb47" focusedfgcolor="#1a1426" hoverbgcolor="#5a5a7e">Title</button>
  </vbox>

  <vbox origin="50,50" padding="3,6,4,6" gap="1.2" bdwidth="0.42" bdcolor="#fbedc4" bgcolor="#2b2440" hide="{!cleared}">
    <text origin="50,0" fontsize="13" fgcolor="#9bcd62">STAGE CLEARED</text>
    <text origin="50,0" margin="0,0,1.5,0" fgcolor="#fbedc4">{score} points</text>
    <button name="Next" origin="50,0" width="44" padding="1" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#3f3a5c" fgcolor="#fbedc4" focusedbgcolor="#ffcb47" focusedfgcolor="#1a1426" hoverbgcolor="#5a5a7e">Next stage</button>
    <button name="QuitCleared" origin="50,0" width="44" padding="1" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#3f3a5c" fgcolor="#fbedc4" focusedbgcolor="#ffcb47" focusedfgcolor="#1a1426" hoverbgcolor="#5a5a7e">Title</button>
  </vbox>

  <vbox origin="50,50" padding="3,6,4,6" gap="1.2" bdwidth="0.42" bdcolor="#fbedc4" bgcolor="#2b2440" hide="{!won}">
    <text origin="50,0" fontsize="13" fgcolor="#ffcb47">YOU WIN!</text>
    <text origin="50,0" margin="0,0,1.5,0" fgcolor="#fbedc4">Every slime rounded up, for {score} points</text>
    <button name="QuitWon" origin="50,0" width="44" padding="1" bdwidth="0.42" bdcolor="#1a1426" bgcolor="#3f3a5c" fgcolor="#fbedc4" focusedbgcolor="#ffcb47" focusedfgcolor="#1a1426" hoverbgcolor="#5a5a7e">Title</button>
  </vbox>
</widget>
