// The vertex half of a neon tube; neon.frag is the other.
//
// A tube is a ribbon that faces the eye and is as wide as its halo. Each vertex says how many
// metres it is from the tube's centre line, and the fragment shader makes light of that.
//
//      |  halo  |glass|core|glass|  halo  |
//      <------------ ribbon -------------->

out vec4 across;  // (length(xy) - 1) * z + w metres: exact round an arc, however coarse the mesh
out vec4 along;   // x / y counts dashes; z is half the lit share of one; w its length in metres
out vec4 tint;    // of the glass, and the brightness of the core
out vec3 widths;  // 1 / the glass's radius, 1 / the halo's; and the halo's strength

const float THINNEST = 1.45;  // pixels of radius; a tube that would be thinner is dimmed instead
const float DARK = 0.004;     // a brightness that would not show, and so is not drawn

// Radians that a tube and its halo tend to as they brush past. Wider, they would count as a flash.
const float THICKEST = 0.028, WIDEST_HALO = 0.10;

struct Tube {
    vec3 colour;
    float brightness;  // about 1
    float radius;      // of the glass
    float spread;      // of the halo, in radii
    float smear;       // how far it moves sideways while the shutter is open
};

float softMin(float a, float b) {
    return a * b * inversesqrt(a * a + b * b);
}

float haloScale() {
    return (0.32 + 0.48 * frame.glow) * frame.halos;
}

// A reflection meets its tube at the floor, and is fainter and softer the deeper it lies.
Tube reflected(Tube tube, Station s, vec3 point) {
    float depth = mirrored * max(dot(point - s.axis, s.up) + s.drop + FLOOR_DROP, 0.0) / s.size.y;
    float left = 1.0 / (1.15 + 1.3 * sqrt(depth));
    float smear = length(vec2(tube.smear, 0.8 * depth * tube.radius));
    return Tube(tube.colour, tube.brightness * left, tube.radius, tube.spread * left, smear);
}

// Sets the light of a tube at a point, and returns how far its ribbon must reach to either side.
float neon(vec3 point, Tube tube) {
    // Perspective stretches what is near the edge of the view, so a radian is fewer metres there.
    float range = length(point);
    float slant = max(dot(point, frame.forward) / range, 0.55);
    float radian = range * slant;

    float radius = tube.radius, thinnest = THINNEST * frame.pixel * radian;
    float blurred = length(vec3(radius, thinnest, tube.smear));
    float glass = softMin(blurred, max(THICKEST, 4.0 * frame.pixel) * radian);
    float halo = glass + softMin(radius * tube.spread, WIDEST_HALO * radian) * haloScale();

    float light = tube.brightness * sqrt(radius / blurred);

    // Far tubes keep their colour, and a core finer than a pixel would only crawl.
    float core = smoothstep(0.3, 1.0, light);
    core *= smoothstep(0.0005, 0.006, radius / radian) * smoothstep(0.5, 1.6, radius / thinnest);
    float lit = min(light, 1.0);
    tint = vec4(tube.colour * mix(tube.colour, vec3(1.0), lit) * lit, core);  // deeper as it dims
    float strength = 0.72 * min(frame.glow, 1.3) * max(light, 1.0) / clamp(light, 0.5, 1.0);
    strength *= 1.0 - 0.25 * tube.colour.g;  // the eye is keenest on green
    widths = vec3(1.0 / glass, 1.0 / halo, strength);
    return tube.brightness < DARK ? 0.0 : halo;
}
