<?xml version="1.0" encoding="UTF-8"?>
<widget version="1" unit="shorter" safe="true" fontfiles="../../fonts/jersey-10.woff2" fontsize="4.6">
  <style name="Button" height="9" padding="0,3.5" radius="1.6" bgcolor="#3f3a5c" fgcolor="#fbedc4" focusedbgcolor="#ffcb47" focusedfgcolor="#1a1426" />
  <style name="Choice" style="Button" origin="50,0" width="56" />

  <text origin="100,0" offset="-3,1.5" fontsize="7" fgcolor="#ffcb47">{title}</text>
  <vbox origin="50,100" width="fill" padding="2" gap="1" menu="false">
    <text origin="50,0" fontsize="4" fgcolor="#fbedc4" show="{screen.portrait}">{status}</text>
    <hbox width="fill" gap="1.5">
      <button name="Maps" style="Button" shortcut="Escape">Maps</button>
      <button name="Undo" style="Button" shortcut="Z, Backspace" disabled="{!canUndo}">Undo</button>
      <vbox width="fill" origin="0,100">
        <text name="Status" origin="50,0" fontsize="4" fgcolor="#fbedc4" show="{screen.landscape}">{status}</text>
      </vbox>
      <button name="EndTurn" style="Button" bgcolor="#b8552f" shortcut="E" disabled="{!takesOrders}">End turn</button>
    </hbox>
  </vbox>

  <vbox origin="50,45" padding="3,6,5,6" gap="1.5" radius="3" bdwidth="0.4" bdcolor="#ffcb47" bgcolor="#e61a1426" show="{showsMenu}">
    <text name="Heading" origin="50,0" fontsize="12" fgcolor="#ffcb47">{heading}</text>
    <text origin="50,0" margin="0,0,1,0" fontsize="4" fgcolor="#fbedc4">Drive out all that hides in the mist.</text>
    <button name="isometric" style="Choice">Fallen Abbey: isometric</button>
    <button name="hexagonal" style="Choice">Wisp Marsh: hexagonal</button>
    <button name="square" style="Choice">Old Keep: square</button>
  </vbox>
</widget>
