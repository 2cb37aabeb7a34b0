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

// The least radius that is drawn, in pixels of the sharp layer and of the small ones. A finer tube
// is drawn at this radius, and dimmed to make up for it.
const float THINNEST = 1.3, THINNEST_SOFT = 2.0;

// In a small window a pixel is large, but the flash rule takes the least radius to be this.
const float FINEST_VIEWS = THINNEST / 540.0;

// The greatest radius of the glass and of the halo as they brush past, in shares of the view.
const float THICKEST = 0.014, WIDEST_HALO = 0.05;

// The share of its light that a near tube keeps at its edge.
const float LIT_LIMB = 0.6, MIRRORED_LIMB = 0.3;

const float OPACITY = 0.85;              // at most
const float HDR_OPACITY = 0.6;           // with HDR, lights that cross add up
const float FAR_BOOST = 1.35;            // of a tube that is too fine for a core
const float DARK = 0.004;                // a brightness that would not show, and so is not drawn
const float SHUTTER = 1.0 / 1000.0;      // s of movement that a frame shows as a blur

const float HALO = 0.56;  // a halo's share of its tube's light, at --glow 100

// With HDR a second halo hugs the tube. It reaches so many radii, and so many views more.
const float TIGHT_RADII = 2.6, TIGHT_VIEWS = 0.007;
const float WIDE_BESIDE_TIGHT = 0.85;  // the share of its light that each of the two then has

// A halo keeps its width when the flash rule thins its tube, but must then stay below a flash. Since
// it adds to the sky and the bloom, it gets only this share of that brightness.
const vec2 HALO_STEADINESS = vec2(0.4, 0.9);

// However many halos pile up, no channel goes above the first of these, nor luminance the second.
const float BRIGHTEST_GLOW = 0.6, LIGHTEST_GLOW = 0.15;

struct Tube {
    vec3 colour;
    vec3 deep;         // the colour of its glow, which it takes when dim: a dim orange is brown
    float brightness;  // about 1
    float radius;      // of the glass
    float spread;      // of the halo, in radii; 0 for none
    float smear;       // how far it moves sideways while the shutter is open
    Series series;     // that it is one of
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
    if (MIRROR == 0) return 1.0;
    float glancing = 1.0 - abs(point.y) / length(point);
    return MIRROR == IN_FLOOR ? 0.8 : frame.mirror * (0.5 + 0.3 * glancing);
}

// These two set the light of a tube, and return how far its ribbon must reach to either side.
// `grain` and `view` are the metres that a pixel and the whole view cover there.
float halo(Tube tube, float grain, float view, float share) {
    float spread = softMin(tube.radius * tube.spread, WIDEST_HALO * view);
    float radius = tube.radius + spread * frame.halos;
    if (LAYER == TIGHT) radius = min(TIGHT_RADII * tube.radius * share + TIGHT_VIEWS * view, radius);
    float drawn = length(vec2(radius, THINNEST_SOFT * grain));
    float strength = HALO * frame.glow * tube.brightness * radius / drawn;
    float opacity = min(strength / BRIGHTEST_GLOW, 1.0);
    float brightest = min(BRIGHTEST_GLOW, sqrt(LIGHTEST_GLOW / luminance(tube.deep)));
    float steady = mix(HALO_STEADINESS.x, HALO_STEADINESS.y, share) * steadyBrightness(tube.deep);
    float light = mix(min(opacity * brightest, steady), opacity * brightest, share * share);
    opacity = mix(min(light / brightest, STEADY_OPACITY), opacity, share * share);
    tint = vec4(tube.deep * light * mix(1.0, WIDE_BESIDE_TIGHT, frame.hdr), 0.0);
    shape = vec4(1.0 / drawn, 1.0, 0.0, LAYER == TIGHT ? 0.3 * opacity : opacity);
    if (LAYER == TIGHT) tint.rgb *= sqrt(min(tube.radius * share / (THINNEST * grain), 1.0));
    return drawn;
}

float glass(Tube tube, float grain, float share) {
    float blur = length(vec2((IS_SOFT ? THINNEST_SOFT : THINNEST) * grain, tube.smear));
    float drawn = length(vec2(tube.radius, blur));
    float near = smoothstep(0.6, 2.5, tube.radius / blur);  // a finer core would only crawl
    float lit = min(tube.brightness, 1.0) * sqrt(tube.radius / drawn) * share;
    lit = min(lit * mix(FAR_BOOST, 1.0, near), 1.0);

    float core = near * smoothstep(0.45, 1.1, tube.brightness);
    float limb = IS_SOFT ? MIRRORED_LIMB : mix(1.0, LIT_LIMB, near);
    vec3 colour = mix(tube.deep, tube.colour, IS_SOFT ? 0.0 : smoothstep(0.4, 0.9, lit));
    tint = vec4(colour * lit, IS_SOFT ? 0.0 : core);
    shape = vec4(1.0 / drawn, max(drawn / blur, 1.0), limb, min(1.5 * lit, mix(OPACITY, HDR_OPACITY, frame.hdr)));
    return drawn;
}

// Calls halo() in the glow layer and glass() in the others, for a point on the tube.
float neon(vec3 point, Tube tube) {
    // Perspective enlarges what is near the edge of the view, so a radian is fewer metres there.
    float range = length(point);
    float radian = range * max(dot(point, frame.forward) / range, 0.55);
    float grain = pixel() * radian, view = radian / frame.zoom;
    float radius = softMin(tube.radius, THICKEST * view);
    float safe = safeRadius(tube.series, view), share = min(safe / radius, 1.0);
    tube.spread *= tube.radius / radius;
    tube.radius = radius;
    if (IS_HALO) return tube.brightness < DARK ? 0.0 : halo(tube, grain, view, share);
    tube.radius *= share;
    tube.smear *= share;
    float drawn = glass(tube, grain, reflectance(point));

    // A tube is never drawn finer than a pixel or two. If that is wider than is safe, it is dimmed
    // until only its middle is bright enough to flash.
    float blurred = min(drawn, length(vec3(tube.radius, tube.smear, FINEST_VIEWS * view)));
    tint.rgb *= min(steadyBrightness(tint.rgb) / max(1.0 - safe / blurred, 1e-3), 1.0);
    return tube.brightness < DARK ? 0.0 : drawn;
}

void put(vec3 point) {
    gl_Position = project(point);
    veil();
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
