<?xml version="1.0" encoding="UTF-8"?>
<widget version="1" unit="shorter">
  <vbox origin="50,100" gap="0.5">
    <image origin="50,0" texture="emotes" frame="0" width="4.4" show="{isChasing}" />
    <bar origin="50,0" width="{width}" height="1.5" padding="0.35" value="{health}" max="{maxHealth}" bgcolor="#1a1426" fgcolor="#f0708a" />
  </vbox>
</widget>
