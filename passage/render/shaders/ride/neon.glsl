// The vertex half of a neon tube; glass.glsl is the other.
//
// A tube is a ribbon that faces the eye. Each vertex says how many metres it is from the tube's
// centre line, and the fragment shader makes light of that. Most tubes are drawn twice:
//
//               |glass|core|glass|               in the sharp layer
//      |        halo, in the glow layer        |

#include "veil.glsl"

out vec4 across;  // (length(xy) - 1) * z + w metres: exact round an arc, however coarse the mesh
out vec4 along;   // x / y counts dashes; z is half the lit share of one; w its length in metres
out vec4 tint;    // of the ribbon, and the brightness of its core
out vec4 shape;   // 1 / its radius; how sharp its edge is; the light left at that edge; its opacity

const float THINNEST = 1.3, THINNEST_SOFT = 2.0;  // pixels of radius; a finer tube is dimmed instead
const float THICKEST = 0.014, WIDEST_HALO = 0.05;  // shares of the view that they tend to, close by
const float LIMB = 0.6;  // of the light in the middle of a near tube, that is left at its edge
const float HALO = 0.56;  // of the tube's light, at --glow 100
// However many halos pile up, they come to no more than this, in any channel and in luminance.
const float BRIGHTEST_GLOW = 0.6, LIGHTEST_GLOW = 0.15;
const float GHOST = 0.08, GHOST_RADIUS = 0.5;  // of a hushed tube: its luminance, and share of its own
const float DARK = 0.004;  // a brightness that would not show, and so is not drawn
const float SHUTTER = 1.0 / 1000.0;  // s of movement that a frame shows as a blur

struct Tube {
    vec3 colour;
    float brightness;  // about 1
    float radius;      // of the glass
    float spread;      // of the halo, in radii; 0 for none
    float smear;       // how far it moves sideways while the shutter is open
    float hush;        // 0 to 1: see hushed()
};

float softMin(float a, float b) {
    return a * b * inversesqrt(a * a + b * b);
}

// How far the car moves while the shutter is open.
float streak() {
    return frame.speed * frame.rate * SHUTTER;
}

// The share of a point's light that its mirror gives back: more at a glancing angle.
float reflectance(vec3 point) {
    float glancing = 1.0 - abs(point.y) / length(point);
    return MIRROR == IN_FLOOR ? 0.8 : frame.mirror * (0.5 + 0.3 * glancing);
}

// Sets the light of a tube at a point, and returns how far its ribbon must reach to either side.
float neon(vec3 point, Tube tube) {
    // Perspective stretches what is near the edge of the view, so a radian is fewer metres there.
    float range = length(point);
    float radian = range * max(dot(point, frame.forward) / range, 0.55);
    float grain = pixel() * radian, view = radian / frame.zoom;
    float radius = softMin(tube.radius, THICKEST * view) * mix(1.0, GHOST_RADIUS, tube.hush);
    float lit = min(tube.brightness, 1.0), drawn;

    if (IS_GLOW) {
        float halo = radius + softMin(tube.radius * tube.spread, WIDEST_HALO * view) * frame.halos;
        drawn = length(vec2(halo, THINNEST_SOFT * grain));
        float strength = HALO * frame.glow * tube.brightness * (1.0 - tube.hush) * halo / drawn;
        float opacity = min(strength / BRIGHTEST_GLOW, 1.0);
        float brightest = min(BRIGHTEST_GLOW, sqrt(LIGHTEST_GLOW / luminance(tube.colour)));
        tint = vec4(tube.colour * (opacity * brightest), 0.0);
        shape = vec4(1.0 / drawn, 1.0, 0.0, opacity);
    } else {
        float blur = length(vec2((IS_SOFT ? THINNEST_SOFT : THINNEST) * grain, tube.smear));
        drawn = length(vec2(radius, blur));
        lit *= sqrt(radius / drawn) * (MIRROR == 0 ? 1.0 : reflectance(point));
        // A core that was finer than a pixel would only crawl.
        float near = smoothstep(0.6, 2.5, radius / blur);
        float core = near * smoothstep(0.45, 1.1, tube.brightness) * max(1.0 - 2.0 * tube.hush, 0.0);
        lit = min(lit * (1.35 - 0.35 * near), 1.0);
        lit = mix(lit, min(lit, sqrt(GHOST / luminance(tube.colour))), min(1.4 * tube.hush, 1.0));
        tint = vec4(tube.colour * lit, MIRROR == 0 ? core : 0.0);
        shape = vec4(1.0 / drawn, max(drawn / blur, 1.0), IS_SOFT ? 0.3 : mix(1.0, LIMB * (1.0 - 0.6 * tube.hush), near), min(1.5 * lit, mix(0.85, 0.52, tube.hush)));
    }
    return tube.brightness < DARK ? 0.0 : drawn;
}

void put(vec3 point) {
    gl_Position = project(point);
    veil(remoteness(length(point)));
}

// A vertex of a tube that runs along `tangent`, at one edge or the other: -1 or 1.
void tubeEdge(vec3 point, vec3 tangent, float edge, Tube tube) {
    float aside = edge * neon(point, tube);
    put(point + aside * normalize(cross(tangent, point)));
    across = vec4(1.0, 0.0, 0.0, aside);
    along = vec4(0.5, 1.0, 0.5, 0.0);
}

// One of the six vertices of a straight tube.
void rod(vec3 start, vec3 end, Tube tube) {
    vec2 corner = squareCorner(gl_VertexID);
    tubeEdge(mix(start, end, corner.x), end - start, 2.0 * corner.y - 1.0, tube);
}
