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

// The least radius that is drawn, in pixels of a tube, a halo and a reflection. A finer one
// is drawn at this radius, and dimmed to make up for it.
const float THINNEST = 1.3, THINNEST_SOFT = 2.0, THINNEST_MIRRORED = 1.4;

// In a small window a pixel is large, but the flash rule takes the least radius to be this.
const float FINEST_VIEWS = THINNEST / 540.0;

// The greatest radius of the glass and of the halo as they brush past, in shares of the view.
const float THICKEST = 0.014, WIDEST_HALO = 0.05;

// From outside, everything is far off. So once a view covers more than so many metres, tubes are
// drawn thicker than they are, by this power of its square.
const float TRUE_VIEW = 30.0, BOLDNESS = 0.32;

// The share of its light that a near tube keeps at its edge.
const float LIT_LIMB = 0.6, MIRRORED_LIMB = 0.3;

const float HDR_OPACITY = 0.6;           // with HDR, lights that cross add up
const float FAR_BOOST = 1.35;            // of a tube that is too fine for a core
const float DARK = 0.004;                // a brightness that would not show, and so is not drawn
const float SHUTTER = 1.0 / 1000.0;      // s of movement that a frame shows as a blur

const float HALO = 1.05;  // the opacity of a full halo, at --glow 100

// With HDR a second halo hugs the tube. It reaches so many radii, and so many views more.
const float TIGHT_RADII = 2.6, TIGHT_VIEWS = 0.007;
const float WIDE_BESIDE_TIGHT = 0.85;  // the share of its light that each of the two then has
const float TIGHT_SHARE = 0.6;  // of the safe radius; it has less, since it lies on the wide halo

// However many halos pile up, they stay steady, and no channel goes above this.
const float BRIGHTEST_GLOW = 0.6;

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

// How far the eye moves while the shutter is open.
float streak() {
    return length(frame.velocity) * frame.rate * SHUTTER;
}

// The share of a point's light that its mirror gives back: more at a glancing angle.
float reflectance(vec3 point) {
    if (MIRROR == 0) return 1.0;
    float glancing = 1.0 - abs(point.y) / length(point);
    return MIRROR == IN_FLOOR ? 0.7 : frame.mirror * (0.55 + 0.3 * glancing);
}

// These two set the light of a tube, and return how far its ribbon must reach to either side.
// `grain` and `view` are the metres that a pixel and the whole view cover there.
//
// A halo covers what is behind it with its own colour, and so halos never add up beyond that.
float halo(Tube tube, float grain, float view, float safe) {
    float radius = tube.radius + softMin(tube.radius * tube.spread, WIDEST_HALO * view) * frame.halos;
    float strength = HALO * frame.glow * tube.brightness * mix(1.0, WIDE_BESIDE_TIGHT, frame.hdr);
    vec3 paint = steadied(BRIGHTEST_GLOW * tube.deep, 0.0);
    if (LAYER == TIGHT) {
        float glass = min(tube.radius, safe);
        radius = min(TIGHT_RADII * glass + TIGHT_VIEWS * view, radius);
        strength *= sqrt(min(glass / (THINNEST * grain), 1.0));
        paint = steadied(tube.deep, TIGHT_SHARE * safe / radius);
    }
    float drawn = length(vec2(radius, THINNEST_SOFT * grain));
    float opacity = min(strength * radius / drawn, 1.0);
    tint = vec4(paint * opacity, 0.0);
    shape = vec4(1.0 / drawn, 1.0, 0.0, opacity);
    return drawn;
}

float glass(Tube tube, float grain, float view, float safe) {
    // A tube that is steady anyway keeps its width.
    float steadiness = 1.0 - smoothstep(1.0, 1.4, tube.brightness / steadyBrightness(tube.deep));
    float share = max(min(safe / tube.radius, 1.0), steadiness);
    float radius = tube.radius * share, smear = tube.smear * share;

    float blur = length(vec2((IS_SOFT ? THINNEST_MIRRORED : THINNEST) * grain, smear));
    float drawn = length(vec2(radius, blur));
    float near = smoothstep(0.6, 2.5, radius / blur);  // a finer core would only crawl
    float lit = min(tube.brightness, 1.0) * sqrt(radius / drawn);
    lit = min(lit * mix(FAR_BOOST, 1.0, near), 1.0);
    float core = IS_SOFT ? 0.0 : near * smoothstep(0.45, 1.1, tube.brightness) * (1.0 - steadiness);
    vec3 colour = mix(tube.deep, tube.colour, IS_SOFT ? 0.0 : smoothstep(0.4, 0.9, lit));

    // It is never drawn finer than a pixel or two, and even that may be more than is safe.
    colour = steadied(colour * lit, safe / min(drawn, length(vec3(radius, smear, FINEST_VIEWS * view))));
    float opacity = min(1.0 / steadyBrightness(colour), mix(1.0, HDR_OPACITY, frame.hdr * core));
    tint = vec4(colour, core);
    shape = vec4(1.0 / drawn, max(drawn / blur, 1.0), IS_SOFT ? MIRRORED_LIMB : mix(1.0, LIT_LIMB, near), opacity);
    return drawn;
}

// Calls halo() or glass(), as the layer needs, for a point on the tube.
float neon(vec3 point, Tube tube) {
    // Perspective enlarges what is near the edge of the view, so a radian is fewer metres there.
    float range = length(point);
    float radian = range * max(dot(point, frame.forward) / range, 0.55);
    float grain = pixel() * radian, view = radian / frame.zoom;
    tube.radius *= pow(1.0 + frame.outside * view * view / (TRUE_VIEW * TRUE_VIEW), BOLDNESS);
    float radius = softMin(tube.radius, THICKEST * view), safe = safeRadius(tube.series, view);
    tube.spread *= tube.radius / radius;
    tube.radius = radius;
    tube.brightness *= reflectance(point);
    float drawn = IS_HALO ? halo(tube, grain, view, safe) : glass(tube, grain, view, safe);
    if (!IS_SOFT) tint *= frame.shown;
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

// The same with round ends, for dashed.frag. Both ends are drawn as they look from the middle.
void roundedRod(vec3 start, vec3 end, Tube tube) {
    vec2 corner = 2.0 * squareCorner(gl_VertexID) - 1.0;
    vec3 middle = (start + end) / 2.0;
    float range = length(middle), radius = neon(middle, tube);
    vec3 arm = (normalize(end) - normalize(start)) * (range / 2.0) + 1e-5;
    float reach = length(arm) + radius;
    vec3 sideways = normalize(cross(arm, middle));
    put(middle + (normalize(arm) * (reach * corner.x) + sideways * (radius * corner.y)) * sign(radius));
    across = vec4(1.0, 0.0, 0.0, radius * corner.y);
    along = vec4(0.5 + 0.499 * corner.x, 1.0, 0.5 * length(arm) / reach, 2.0 * reach);
}
