<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="passage" _label="Passage" gl="yes">
  <command arg="--root" />
  <hgroup>
    <vgroup>
      <number id="speed" _id="" _label="Speed, up to 300%" arg="--speed %" type="slider" _low-label="10%" _high-label="as saved" low="10" high="301" default="301" />
      <_select id="speed" _label="Speed">
        <option id="saved" _label="as saved" />
        <option id="speed-10" _label="10%" arg-set="--speed 10" />
        <option id="speed-25" _label="25%" arg-set="--speed 25" />
        <option id="speed-50" _label="50%" arg-set="--speed 50" />
        <option id="speed-75" _label="75%" arg-set="--speed 75" />
        <option id="speed-100" _label="100%" arg-set="--speed 100" />
        <option id="speed-125" _label="125%" arg-set="--speed 125" />
        <option id="speed-150" _label="150%" arg-set="--speed 150" />
        <option id="speed-175" _label="175%" arg-set="--speed 175" />
        <option id="speed-200" _label="200%" arg-set="--speed 200" />
        <option id="speed-225" _label="225%" arg-set="--speed 225" />
        <option id="speed-250" _label="250%" arg-set="--speed 250" />
        <option id="speed-275" _label="275%" arg-set="--speed 275" />
        <option id="speed-300" _label="300%" arg-set="--speed 300" />
      </_select>
      <number id="curves" _id="" _label="Curves, up to 200%" arg="--curves %" type="slider" _low-label="0%" _high-label="as saved" low="0" high="201" default="201" />
      <_select id="curves" _label="Curves">
        <option id="saved" _label="as saved" />
        <option id="curves-0" _label="0%" arg-set="--curves 0" />
        <option id="curves-25" _label="25%" arg-set="--curves 25" />
        <option id="curves-50" _label="50%" arg-set="--curves 50" />
        <option id="curves-75" _label="75%" arg-set="--curves 75" />
        <option id="curves-100" _label="100%" arg-set="--curves 100" />
        <option id="curves-125" _label="125%" arg-set="--curves 125" />
        <option id="curves-150" _label="150%" arg-set="--curves 150" />
        <option id="curves-175" _label="175%" arg-set="--curves 175" />
        <option id="curves-200" _label="200%" arg-set="--curves 200" />
      </_select>
      <number id="hills" _id="" _label="Hills, up to 200%" arg="--hills %" type="slider" _low-label="0%" _high-label="as saved" low="0" high="201" default="201" />
      <_select id="hills" _label="Hills">
        <option id="saved" _label="as saved" />
        <option id="hills-0" _label="0%" arg-set="--hills 0" />
        <option id="hills-25" _label="25%" arg-set="--hills 25" />
        <option id="hills-50" _label="50%" arg-set="--hills 50" />
        <option id="hills-75" _label="75%" arg-set="--hills 75" />
        <option id="hills-100" _label="100%" arg-set="--hills 100" />
        <option id="hills-125" _label="125%" arg-set="--hills 125" />
        <option id="hills-150" _label="150%" arg-set="--hills 150" />
        <option id="hills-175" _label="175%" arg-set="--hills 175" />
        <option id="hills-200" _label="200%" arg-set="--hills 200" />
      </_select>
      <number id="bank" _id="" _label="Banking, up to 200%" arg="--bank %" type="slider" _low-label="0%" _high-label="as saved" low="0" high="201" default="201" />
      <_select id="bank" _label="Banking">
        <option id="saved" _label="as saved" />
        <option id="bank-0" _label="0%" arg-set="--bank 0" />
        <option id="bank-25" _label="25%" arg-set="--bank 25" />
        <option id="bank-50" _label="50%" arg-set="--bank 50" />
        <option id="bank-75" _label="75%" arg-set="--bank 75" />
        <option id="bank-100" _label="100%" arg-set="--bank 100" />
        <option id="bank-125" _label="125%" arg-set="--bank 125" />
        <option id="bank-150" _label="150%" arg-set="--bank 150" />
        <option id="bank-175" _label="175%" arg-set="--bank 175" />
        <option id="bank-200" _label="200%" arg-set="--bank 200" />
      </_select>
      <number id="twist" _id="" _label="Inversions, up to 200%" arg="--twist %" type="slider" _low-label="0%" _high-label="as saved" low="0" high="201" default="201" />
      <_select id="twist" _label="Inversions">
        <option id="saved" _label="as saved" />
        <option id="twist-0" _label="0%" arg-set="--twist 0" />
        <option id="twist-25" _label="25%" arg-set="--twist 25" />
        <option id="twist-50" _label="50%" arg-set="--twist 50" />
        <option id="twist-75" _label="75%" arg-set="--twist 75" />
        <option id="twist-100" _label="100%" arg-set="--twist 100" />
        <option id="twist-125" _label="125%" arg-set="--twist 125" />
        <option id="twist-150" _label="150%" arg-set="--twist 150" />
        <option id="twist-175" _label="175%" arg-set="--twist 175" />
        <option id="twist-200" _label="200%" arg-set="--twist 200" />
      </_select>
      <number id="rumble" _id="" _label="Rumble, up to 200%" arg="--rumble %" type="slider" _low-label="0%" _high-label="as saved" low="0" high="201" default="201" />
      <_select id="rumble" _label="Rumble">
        <option id="saved" _label="as saved" />
        <option id="rumble-0" _label="0%" arg-set="--rumble 0" />
        <option id="rumble-25" _label="25%" arg-set="--rumble 25" />
        <option id="rumble-50" _label="50%" arg-set="--rumble 50" />
        <option id="rumble-75" _label="75%" arg-set="--rumble 75" />
        <option id="rumble-100" _label="100%" arg-set="--rumble 100" />
        <option id="rumble-125" _label="125%" arg-set="--rumble 125" />
        <option id="rumble-150" _label="150%" arg-set="--rumble 150" />
        <option id="rumble-175" _label="175%" arg-set="--rumble 175" />
        <option id="rumble-200" _label="200%" arg-set="--rumble 200" />
      </_select>
      <select id="calm" _label="Calm glide">
        <option id="saved" _label="Calm glide: as saved" />
        <option id="calm-True" _label="Calm glide: on" arg-set="--calm" />
        <option id="calm-False" _label="Calm glide: off" arg-set="--no-calm" />
      </select>
    </vgroup>
    <vgroup>
      <select id="style" _label="Style">
        <option id="saved" _label="Style: as saved" />
        <option id="style-coaster" _label="Style: coaster" arg-set="--style coaster" />
        <option id="style-wire" _label="Style: wire" arg-set="--style wire" />
        <option id="style-tunnel" _label="Style: tunnel" arg-set="--style tunnel" />
        <option id="style-random" _label="Style: random" arg-set="--style random" />
      </select>
      <select id="view" _label="View">
        <option id="saved" _label="View: as saved" />
        <option id="view-auto" _label="View: auto" arg-set="--view auto" />
        <option id="view-ride" _label="View: ride" arg-set="--view ride" />
        <option id="view-chase" _label="View: chase" arg-set="--view chase" />
        <option id="view-trackside" _label="View: trackside" arg-set="--view trackside" />
      </select>
      <select id="world" _label="World">
        <option id="saved" _label="World: as saved" />
        <option id="world-auto" _label="World: auto" arg-set="--world auto" />
        <option id="world-lake" _label="World: lake" arg-set="--world lake" />
        <option id="world-fjord" _label="World: fjord" arg-set="--world fjord" />
        <option id="world-city" _label="World: city" arg-set="--world city" />
        <option id="world-canyon" _label="World: canyon" arg-set="--world canyon" />
        <option id="world-grid" _label="World: grid" arg-set="--world grid" />
        <option id="world-clouds" _label="World: clouds" arg-set="--world clouds" />
        <option id="world-space" _label="World: space" arg-set="--world space" />
        <option id="world-none" _label="World: none" arg-set="--world none" />
      </select>
      <select id="palette" _label="Palette">
        <option id="saved" _label="Palette: as saved" />
        <option id="palette-auto" _label="Palette: auto" arg-set="--palette auto" />
        <option id="palette-synthwave" _label="Palette: synthwave" arg-set="--palette synthwave" />
        <option id="palette-aurora" _label="Palette: aurora" arg-set="--palette aurora" />
        <option id="palette-ember" _label="Palette: ember" arg-set="--palette ember" />
        <option id="palette-glacier" _label="Palette: glacier" arg-set="--palette glacier" />
        <option id="palette-orchid" _label="Palette: orchid" arg-set="--palette orchid" />
        <option id="palette-lagoon" _label="Palette: lagoon" arg-set="--palette lagoon" />
        <option id="palette-gold" _label="Palette: gold" arg-set="--palette gold" />
        <option id="palette-jade" _label="Palette: jade" arg-set="--palette jade" />
        <option id="palette-rainbow" _label="Palette: rainbow" arg-set="--palette rainbow" />
      </select>
      <string id="colors" _id="" _label="Own colours" arg="--colors %" />
      <number id="morph" _id="" _label="Morphing, up to 200%" arg="--morph %" type="slider" _low-label="0%" _high-label="as saved" low="0" high="201" default="201" />
      <_select id="morph" _label="Morphing">
        <option id="saved" _label="as saved" />
        <option id="morph-0" _label="0%" arg-set="--morph 0" />
        <option id="morph-25" _label="25%" arg-set="--morph 25" />
        <option id="morph-50" _label="50%" arg-set="--morph 50" />
        <option id="morph-75" _label="75%" arg-set="--morph 75" />
        <option id="morph-100" _label="100%" arg-set="--morph 100" />
        <option id="morph-125" _label="125%" arg-set="--morph 125" />
        <option id="morph-150" _label="150%" arg-set="--morph 150" />
        <option id="morph-175" _label="175%" arg-set="--morph 175" />
        <option id="morph-200" _label="200%" arg-set="--morph 200" />
      </_select>
      <number id="glow" _id="" _label="Glow, up to 200%" arg="--glow %" type="slider" _low-label="0%" _high-label="as saved" low="0" high="201" default="201" />
      <_select id="glow" _label="Glow">
        <option id="saved" _label="as saved" />
        <option id="glow-0" _label="0%" arg-set="--glow 0" />
        <option id="glow-25" _label="25%" arg-set="--glow 25" />
        <option id="glow-50" _label="50%" arg-set="--glow 50" />
        <option id="glow-75" _label="75%" arg-set="--glow 75" />
        <option id="glow-100" _label="100%" arg-set="--glow 100" />
        <option id="glow-125" _label="125%" arg-set="--glow 125" />
        <option id="glow-150" _label="150%" arg-set="--glow 150" />
        <option id="glow-175" _label="175%" arg-set="--glow 175" />
        <option id="glow-200" _label="200%" arg-set="--glow 200" />
      </_select>
      <number id="distance" _id="" _label="Distance, up to 300%" arg="--distance %" type="slider" _low-label="25%" _high-label="as saved" low="25" high="301" default="301" />
      <_select id="distance" _label="Distance">
        <option id="saved" _label="as saved" />
        <option id="distance-25" _label="25%" arg-set="--distance 25" />
        <option id="distance-50" _label="50%" arg-set="--distance 50" />
        <option id="distance-75" _label="75%" arg-set="--distance 75" />
        <option id="distance-100" _label="100%" arg-set="--distance 100" />
        <option id="distance-125" _label="125%" arg-set="--distance 125" />
        <option id="distance-150" _label="150%" arg-set="--distance 150" />
        <option id="distance-175" _label="175%" arg-set="--distance 175" />
        <option id="distance-200" _label="200%" arg-set="--distance 200" />
        <option id="distance-225" _label="225%" arg-set="--distance 225" />
        <option id="distance-250" _label="250%" arg-set="--distance 250" />
        <option id="distance-275" _label="275%" arg-set="--distance 275" />
        <option id="distance-300" _label="300%" arg-set="--distance 300" />
      </_select>
    </vgroup>
    <vgroup>
      <number id="fov" _id="" _label="Field of view, up to 110°" arg="--fov %" type="slider" _low-label="40°" _high-label="as saved" low="40" high="111" default="111" />
      <_select id="fov" _label="Field of view">
        <option id="saved" _label="as saved" />
        <option id="fov-40" _label="40°" arg-set="--fov 40" />
        <option id="fov-50" _label="50°" arg-set="--fov 50" />
        <option id="fov-60" _label="60°" arg-set="--fov 60" />
        <option id="fov-68" _label="68°" arg-set="--fov 68" />
        <option id="fov-70" _label="70°" arg-set="--fov 70" />
        <option id="fov-80" _label="80°" arg-set="--fov 80" />
        <option id="fov-90" _label="90°" arg-set="--fov 90" />
        <option id="fov-100" _label="100°" arg-set="--fov 100" />
        <option id="fov-110" _label="110°" arg-set="--fov 110" />
      </_select>
      <select id="spin" _label="Spin">
        <option id="saved" _label="Spin: as saved" />
        <option id="spin-True" _label="Spin: on" arg-set="--spin" />
        <option id="spin-False" _label="Spin: off" arg-set="--no-spin" />
      </select>
      <select id="track" _label="Track">
        <option id="saved" _label="Track: as saved" />
        <option id="track-True" _label="Track: on" arg-set="--track" />
        <option id="track-False" _label="Track: off" arg-set="--no-track" />
      </select>
      <string id="seed" _id="" _label="Seed" arg="--seed %" />
      <string id="chapters" _id="" _label="Chapters" arg="--chapters %" />
      <_select id="chapters" _label="Chapters">
        <option id="saved" _label="as saved" />
        <option id="chapters-all" _label="all" arg-set="--chapters all" />
        <option id="chapters-hoops" _label="hoops" arg-set="--chapters hoops" />
        <option id="chapters-chute" _label="chute" arg-set="--chapters chute" />
        <option id="chapters-cavern" _label="cavern" arg-set="--chapters cavern" />
        <option id="chapters-prisms" _label="prisms" arg-set="--chapters prisms" />
        <option id="chapters-arcs" _label="arcs" arg-set="--chapters arcs" />
        <option id="chapters-helix" _label="helix" arg-set="--chapters helix" />
        <option id="chapters-honeycomb" _label="honeycomb" arg-set="--chapters honeycomb" />
        <option id="chapters-marquee" _label="marquee" arg-set="--chapters marquee" />
        <option id="chapters-blackout" _label="blackout" arg-set="--chapters blackout" />
      </_select>
      <string id="start" _id="" _label="Start at" arg="--start %" />
      <select id="quality" _label="Quality">
        <option id="saved" _label="Quality: as saved" />
        <option id="quality-auto" _label="Quality: auto" arg-set="--quality auto" />
        <option id="quality-low" _label="Quality: low" arg-set="--quality low" />
        <option id="quality-medium" _label="Quality: medium" arg-set="--quality medium" />
        <option id="quality-high" _label="Quality: high" arg-set="--quality high" />
        <option id="quality-ultra" _label="Quality: ultra" arg-set="--quality ultra" />
      </select>
      <string id="max_fps" _id="" _label="Frame rate" arg="--max-fps %" />
      <_select id="max_fps" _label="Frame rate">
        <option id="saved" _label="as saved" />
        <option id="max_fps-15" _label="15" arg-set="--max-fps 15" />
        <option id="max_fps-24" _label="24" arg-set="--max-fps 24" />
        <option id="max_fps-30" _label="30" arg-set="--max-fps 30" />
        <option id="max_fps-60" _label="60" arg-set="--max-fps 60" />
        <option id="max_fps-120" _label="120" arg-set="--max-fps 120" />
      </_select>
      <select id="fps" _label="Show frame rate">
        <option id="saved" _label="Show frame rate: as saved" />
        <option id="fps-True" _label="Show frame rate: on" arg-set="--fps" />
        <option id="fps-False" _label="Show frame rate: off" arg-set="--no-fps" />
      </select>
    </vgroup>
  </hgroup>
  <_description>
An endless roller coaster of glowing hoops.
Real gravity drives the car, and no two rides are alike.

A control that is empty or "as saved" follows Calm glide
if that is on, or else the look that you chose with
"passage settings". Own colours, such as orange,#0de,
take the place of the palette.

Written by the Passage authors; 2027.
</_description>
</screensaver>
