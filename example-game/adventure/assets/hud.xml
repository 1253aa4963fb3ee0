<?xml version="1.0" encoding="UTF-8"?>
<widget version="1" unit="shorter" fontfiles="../../fonts/jersey-10.woff2" fontsize="5.6">
  <style name="Cream" fgcolor="#fbedc4" />
  <style name="Plate" style="Cream" padding="1,2" radius="1.5" bgcolor="#c01a1426" />
  <style name="Panel" padding="4,5" gap="1.2" bgfile="ui/panel.png" bgslice="6" bgedge="2.9" />
  <style name="Backdrop" width="fill" height="fill" valign="center" bgcolor="#901a1426" />
  <style name="Heading" origin="50,0" fontsize="10" fgcolor="#ffcb47" />
  <style name="Prose" style="Cream" width="fill" wrap="true" align="center" />
  <style name="Button" style="Cream" height="12" padding="0,3" bgslice="6" bgedge="2.9" bgfile="ui/button.png" focusedbgfile="ui/button-focus.png" pressedbgfile="ui/button-down.png" />
  <style name="Wide" style="Button" width="fill" />
  <style name="Round" width="12.5" height="12.5" bgfile="ui/round.png" />
  <style name="Volume" width="fill" height="8" padding="0,3" max="1" step="0.1" fgcolor="#ffcb47" />
  <template name="Icon"><image origin="50,50" width="6.5" texture="touch" /></template>

  <vbox width="fill" height="fill" safe="true" show="{title}">
    <image origin="50,0" margin="3" file="ui/logo.png" width="58" />
    <vbox height="fill" />
    <text name="TitleProblem" style="Plate" origin="50,0" width="94" wrap="true" fontsize="4.6" show="{hasProblem}">{problem}</text>
    <hbox origin="50,0" margin="2" gap="1.5" menu="true">
      <button name="Continue" style="Button" width="30" show="{hasSave}">Continue</button>
      <button name="NewGame" style="Button" width="30">New game</button>
      <button name="TitleSettings" style="Button" width="30">Settings</button>
    </hbox>
    <text style="Plate" origin="50,0" margin="0,0,3,0" fontsize="4.2" show="{!screen.touch}">Walk: {keys.up} {keys.left} {keys.down} {keys.right}    Act: {keys.sword}    Bag: {keys.bag}</text>
    <text style="Plate" origin="50,0" margin="0,0,3,0" fontsize="4.2" show="{screen.touch}">Drag anywhere to walk</text>
  </vbox>

  <vbox style="Backdrop" show="{asking}">
    <vbox style="Panel" origin="50,0" width="80">
      <text style="Heading">New game?</text>
      <text name="Question" style="Prose" fontsize="4.6">It takes the place of your saved game.</text>
      <button name="KeepSave" style="Wide" shortcut="Escape, Pad.B">Keep my game</button>
      <button name="StartAnew" style="Wide">Start anew</button>
    </vbox>
  </vbox>

  <hbox width="fill" padding="2" gap="1" safe="true" menu="false" show="{hasStatus}">
    <vbox width="fill" gap="1">
      <hbox style="Plate" gap="2">
        <list origin="0,50" each="{hearts}" columns="5" gap="0.4"><image texture="hearts" frame="{item}" width="5.3" /></list>
        <text style="Cream" origin="0,50"><icon texture="items" frame="6" /> {coins}</text>
      </hbox>
      <vbox style="Plate" opacity="{noticeOpacity}" show="{playing}">
        <text fgcolor="#ffcb47">{place}</text>
        <text name="Goal" style="Cream" wrap="true" fontsize="4.4">{goal}</text>
      </vbox>
    </vbox>
    <button name="Bag" style="Round" label="Bag" hide="{!playing}"><use template="Icon" frame="3" /></button>
    <button name="Pause" style="Round" label="Pause" shortcut="Escape, Pad.Start" hide="{!playing}"><use template="Icon" frame="4" /></button>
  </hbox>
  <text style="Plate" origin="50,100" margin="5" show="{hasPrompt}"><span fgcolor="#ffcb47" show="{!screen.touch}">{keys.sword}: </span>{verb}</text>
  <vbox width="fill" height="fill" valign="bottom" padding="5" safe="true" menu="false" show="{hasButtons}">
    <vbox origin="100,0" gap="0.5" fontsize="4.6" show="{!screen.touch}" hide="{talking}">
      <text style="Plate" origin="100,0" show="{has.potion}">{keys.drink} <icon texture="items" frame="3" /></text>
      <text style="Plate" origin="100,0" show="{has.bombs}">{keys.bomb} <icon texture="items" frame="1" /></text>
      <text style="Plate" origin="100,0" show="{has.sword}">{keys.sword} <icon texture="items" frame="0" /></text>
    </vbox>
    <hbox origin="100,0" gap="2" show="{screen.touch}">
      <button name="Bomb" style="Round" origin="0,100" width="16" height="16" control="bomb" label="Bomb" show="{has.bombs}"><use template="Icon" frame="1" width="9" /></button>
      <button name="Sword" style="Round" margin="0,0,6,0" width="21" height="21" control="sword" label="Act"><use template="Icon" frame="{actIcon}" width="12" /></button>
    </hbox>
  </vbox>

  <template name="Words">
    <hbox width="fill" gap="3">
      <image width="13" texture="{speaker.texture}" frame="{speaker.frame}" show="{hasPicture}" />
      <vbox width="fill">
        <text fgcolor="#ffcb47">{speaker.name}</text>
        <text name="Line" style="Cream" width="fill" wrap="true" fontsize="5" reveal="{reveal}">{line}</text>
      </vbox>
    </hbox>
  </template>
  <template name="Answers">
    <list each="{answers}" gap="0.5" hide="{!isTold}"><button style="Wide" fontsize="4.8">{item}</button></list>
  </template>
  <!-- On a touch screen a talk is at the top, so that no answer lies under a thumb that is tapping. -->
  <vbox name="Talk" width="fill" height="fill" padding="2" safe="true" menu="true" show="{talking}">
    <vbox height="fill" show="{!screen.touch}" />
    <vbox style="Panel" width="fill" show="{screen.portrait}"><use template="Words" /><use template="Answers" width="fill" /></vbox>
    <hbox style="Panel" width="fill" gap="4" show="{screen.landscape}"><use template="Words" /><use template="Answers" origin="0,100" width="50" /></hbox>
  </vbox>

  <vbox style="Backdrop" show="{bag}">
    <vbox style="Panel" origin="50,0" width="80">
      <text style="Heading">Bag</text>
      <list name="Items" origin="50,0" each="{items}" columns="4" gap="1">
        <button width="15" height="15" padding="1,1.8" bgslice="6" bgedge="2.9" bgfile="ui/slot.png" focusedbgfile="ui/slot-focus.png" label="{item.name}">
          <image origin="50,50" width="9" texture="items" frame="{item.frame}" opacity="{item.opacity}" />
          <text style="Cream" origin="100,100" fontsize="4.4">{item.count}</text>
        </button>
      </list>
      <text origin="50,0" fgcolor="#ffcb47">{chosen.name}</text>
      <text style="Prose" height="11" fontsize="4.6">{chosen.use}</text>
      <button name="CloseBag" style="Wide" shortcut="Escape, Pad.B">Close</button>
    </vbox>
  </vbox>

  <vbox style="Backdrop" show="{paused}">
    <vbox style="Panel" origin="50,0" width="80">
      <text style="Heading">{place}</text>
      <text style="Prose" fontsize="4.6">{goal}</text>
      <button name="Resume" style="Wide" shortcut="Escape, Pad.Start, Pad.B">Resume</button>
      <button name="PauseSettings" style="Wide">Settings</button>
      <button name="Quit" style="Wide">Save and quit</button>
    </vbox>
  </vbox>

  <vbox style="Backdrop" show="{notSaved}">
    <vbox style="Panel" origin="50,0" width="80">
      <text style="Heading">Not saved</text>
      <text name="SaveProblem" style="Prose" fontsize="4.6">{problem}</text>
      <button name="PlayOn" style="Wide" shortcut="Escape, Pad.B">Play on</button>
      <button name="Overwrite" style="Wide" show="{isConflict}">Save over it and quit</button>
      <button name="GiveUp" style="Wide">Quit without saving</button>
    </vbox>
  </vbox>

  <vbox style="Backdrop" show="{settings}">
    <vbox style="Panel" origin="50,0" width="96">
      <hbox width="fill"><text style="Cream" origin="0,50" width="20">Music</text><slider name="Music" style="Volume" value="{volume.music}" /></hbox>
      <hbox width="fill"><text style="Cream" origin="0,50" width="20">Sounds</text><slider name="Sounds" style="Volume" value="{volume.sounds}" /></hbox>
      <list name="Keys" each="{actions}" key="action" columns="2" gap="0.8" show="{!screen.touch}">
        <button style="Button" width="42.6" height="10" fontsize="4" label="{item.action}: {item.controls}">
          <text origin="0,50" fgcolor="#ffcb47">{item.action}</text>
          <text style="Cream" origin="100,50">{item.controls}</text>
        </button>
      </list>
      <text name="KeyNote" style="Prose" height="4.5" fontsize="4" show="{!screen.touch}">{keyNote}</text>
      <hbox width="fill" margin="1,0,0,0" gap="0.8" fontsize="5">
        <button name="Reset" style="Wide" show="{!screen.touch}">Reset keys</button>
        <button name="FullScreen" style="Wide">Full screen</button>
        <button name="Back" style="Wide" shortcut="Escape, Pad.B">Back</button>
      </hbox>
    </vbox>
  </vbox>

  <vbox width="fill" height="fill" valign="bottom" padding="2,2,9,2" safe="true" show="{won}">
    <vbox style="Panel" origin="50,0" width="96" gap="0.5">
      <text style="Heading" fontsize="8"><icon texture="items" frame="5" /> The Ember is home</text>
      <text style="Prose" fontsize="4.6">Every hearth is lit, and Gran puts the kettle on.</text>
      <text origin="50,0" fontsize="4.6" fgcolor="#ffcb47">Time {time}    Coins {coins}</text>
      <button name="End" style="Wide" hide="{!canEnd}">The end</button>
    </vbox>
  </vbox>

  <vbox width="fill" height="fill" valign="bottom" padding="2" safe="true" menu="false" show="{hasSaveNote}">
    <text name="SaveNote" style="Plate" fontsize="4.2" opacity="{saveNoteOpacity}">{saveNote}</text>
  </vbox>
</widget>
