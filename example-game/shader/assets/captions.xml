<?xml version="1.0" encoding="UTF-8"?>
<widget version="1" fontfiles="../../fonts/jersey-10.woff2" fontsize="4.4">
  <text origin="50,0" offset="0,2" fontsize="7.5" fgcolor="#ffcb47">Two rectangles in Tiled, two shaders</text>
  <text origin="50,100" offset="-42,-2.5" fgcolor="#fbedc4">A ray-marched sphere</text>
  <text origin="50,100" offset="42,-2.5" fgcolor="#fbedc4">The lamp follows your pointer</text>
</widget>
