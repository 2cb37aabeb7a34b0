<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="passage" _label="Passage" gl="yes">
  <command arg="--root" />
  <hgroup>
    <vgroup>
      <number id="speed" _label="Speed" arg="--speed %" type="slider" _low-label="10%" _high-label="300%" low="10" high="300" default="100" />
      <number id="curves" _label="Curves" arg="--curves %" type="slider" _low-label="0%" _high-label="200%" low="0" high="200" default="100" />
      <number id="hills" _label="Hills" arg="--hills %" type="slider" _low-label="0%" _high-label="200%" low="0" high="200" default="100" />
      <number id="bank" _label="Banking" arg="--bank %" type="slider" _low-label="0%" _high-label="200%" low="0" high="200" default="100" />
      <number id="twist" _label="Rolls" arg="--twist %" type="slider" _low-label="0%" _high-label="200%" low="0" high="200" default="100" />
      <number id="rumble" _label="Rumble" arg="--rumble %" type="slider" _low-label="0%" _high-label="200%" low="0" high="200" default="0" />
      <boolean id="calm" _label="Calm glide" arg-set="--calm" />
    </vgroup>
    <vgroup>
      <select id="style">
        <option id="coaster" _label="Style: coaster" />
        <option id="wire" _label="Style: wire" arg-set="--style wire" />
        <option id="tunnel" _label="Style: tunnel" arg-set="--style tunnel" />
        <option id="random" _label="Style: random" arg-set="--style random" />
      </select>
      <select id="palette">
        <option id="auto" _label="Palette: auto" />
        <option id="synthwave" _label="Palette: synthwave" arg-set="--palette synthwave" />
        <option id="aurora" _label="Palette: aurora" arg-set="--palette aurora" />
        <option id="ember" _label="Palette: ember" arg-set="--palette ember" />
        <option id="glacier" _label="Palette: glacier" arg-set="--palette glacier" />
        <option id="orchid" _label="Palette: orchid" arg-set="--palette orchid" />
        <option id="lagoon" _label="Palette: lagoon" arg-set="--palette lagoon" />
        <option id="rainbow" _label="Palette: rainbow" arg-set="--palette rainbow" />
      </select>
      <string id="colors" _label="Own colours" arg="--colors %" />
      <number id="morph" _label="Morphing" arg="--morph %" type="slider" _low-label="0%" _high-label="200%" low="0" high="200" default="100" />
      <number id="glow" _label="Glow" arg="--glow %" type="slider" _low-label="0%" _high-label="200%" low="0" high="200" default="100" />
      <number id="distance" _label="Distance" arg="--distance %" type="slider" _low-label="25%" _high-label="300%" low="25" high="300" default="100" />
      <number id="fov" _label="Field of view" arg="--fov %" type="slider" _low-label="40°" _high-label="110°" low="40" high="110" default="68" />
      <boolean id="track" _label="Track" arg-unset="--no-track" />
    </vgroup>
    <vgroup>
      <string id="seed" _label="Seed" arg="--seed %" />
      <string id="start" _label="Start at" arg="--start %" />
      <select id="quality">
        <option id="auto" _label="Quality: auto" />
        <option id="low" _label="Quality: low" arg-set="--quality low" />
        <option id="medium" _label="Quality: medium" arg-set="--quality medium" />
        <option id="high" _label="Quality: high" arg-set="--quality high" />
      </select>
      <string id="max_fps" _label="Frame rate" arg="--max-fps %" />
      <boolean id="fps" _label="Show frame rate" arg-set="--fps" />
    </vgroup>
  </hgroup>
  <_description>
An endless roller coaster of glowing hoops. Real gravity drives the car, and no two rides are alike.

The text fields may stay empty. Own colours are written like ff2a6d,05d9e8, and times like 1h30m.

Written by the Passage authors; 2027.
</_description>
</screensaver>
