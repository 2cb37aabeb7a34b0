// The vertex half of a neon tube; neon.frag is the other.
//
// A tube is a ribbon that faces the eye and is as wide as its halo. Each vertex says how far it is
// from the tube's centre line, in halo widths, and the fragment shader makes light of that.

out vec4 across;  // (length(xy) - 1) * z + w: exact round an arc, however coarse the ribbon
out vec4 along;   // x / y counts dashes; z is half the lit share of one; w its length
out vec4 tint;    // the tube's colour, and how sharply its light falls off
out vec2 gains;   // of the white core and of the halo

const float HALO = 9.0;        // tube radii
const float THINNEST = 0.85;   // pixels of radius; a tube that would be thinner is dimmed instead

// Sets the light of a tube that moves `smear` metres sideways while the shutter is open, and
// returns the width of its halo from the centre line.
float neon(vec3 colour, float brightness, float radius, float range, float smear) {
    float blur = length(vec3(THINNEST * frame.pixel * range, smear, mirrored * 2.5 * radius));
    float width = length(vec2(radius, blur));
    float halo = radius * HALO * (0.45 + 0.55 * min(frame.glow, 1.5)) + 2.5 * (width - radius);
    float focus = radius / width;
    float light = brightness * sqrt(focus) * (1.0 - 0.25 * mirrored);
    tint = vec4(colour * light, 0.42 * halo * halo / (width * width));
    gains = vec2(min(light * light * light * focus, 1.0) * light, 0.2 * frame.glow * focus);
    return halo;
}
