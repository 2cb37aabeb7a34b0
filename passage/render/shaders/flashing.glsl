// The one rule that keeps the picture from flashing. Every light passes through it.
//
// WCAG counts a change of a tenth of white's luminance, and allows three flashes a second. More are
// allowed only if less than a quarter of any 10 degree field changes at once. A series of lights
// that slides across the view changes a strip beside each of them:
//
//        |<---- spacing ---->|
//        ##...               ##...               ##...      ## a light
//        |<->| swept in one instant                         .. the strip
//
// The strip is as wide as the light's travel in that instant, but each frame of the instant adds at
// most the light's own width to it. That gives every light a safe radius. Within it the light may
// be as bright as it likes, and beyond it the light must be steady: too dim to count as a change.
// So a tube is drawn finer and stays bright, while a halo or a lit surface is kept steady.

const float FIELD = 256.0 / 1080.0;  // views: the short side of that field
const float INSTANT = 1.0 / 30.0;    // s within which changes count as one
const float STEADY = 0.1;            // the most luminance() that may come and go

// The share of the field that all the series which cross it may change between them.
const float AREA = 0.125;

// The most views that a spacing counts for. A light with none of its series near it may have the
// rest of the ride behind it, and gets the first. As it brushes past the eye it skips most pixels,
// which then flash too seldom to matter, and so it gets up to the second. Above 60 frames a second
// it skips fewer.
const vec2 LONE = vec2(0.6, 0.85) * FIELD;

// A hoop that is about as broad as the field curls round in it, and lays this many strips across it.
const float CURLED = 1.6;

// From outside, the whole tunnel lies in one band across the view, and so has this much more company.
const float HUDDLED = 1.35;

// A series starts to be thinned, and is fully thinned, when it sweeps these shares of its allowance.
const vec2 RISKY = vec2(0.8, 1.3);

// The lengths are metres across the line of sight.
struct Series {
    float spacing;  // from one light to the next
    float breadth;  // of the series
    float speed;    // in a second
    float company;  // how many series like it cross the same part of the view, itself included
};

const Series SPECK = Series(1000.0, 0.0, 0.0, 1.0);  // too small ever to matter

// How a fixed point seems to move in a second, as the eye travels and turns.
vec3 motion(vec3 point) {
    return -frame.rate * (frame.velocity + cross(frame.turning, point));
}

// Rings of this radius, each a `stride` on from the last, that `move` so in a second. That carries a
// ring aside, and also makes it grow. Where rings lie side by side, both sides of each cross the view.
Series rings(vec3 centre, vec3 move, vec3 stride, float radius, float company) {
    float range = length(vec2(length(centre), radius));
    float aside = length(cross(stride, centre)), growth = length(stride) * radius;
    float sides = 1.0 + 2.2 * smoothstep(0.7 * growth, 2.5 * growth, aside);
    float rolling = 0.3 * frame.rate * abs(dot(frame.turning, centre));  // as a polygon shows it
    float speed = 0.85 * (length(cross(move, centre)) + (length(move) + rolling) * radius);
    return Series(length(vec2(aside, growth)) / (range * sides), 2.0 * radius, speed / range, company);
}

// Long lines that run side by side. Only their sideways motion changes anything.
Series lines(vec3 point, vec3 tangent, float spacing, float breadth, float company) {
    vec3 sideways = cross(tangent, point);
    float speed = abs(dot(motion(point), sideways)) / (length(sideways) + 1e-6);
    return Series(spacing, breadth, speed, company);
}

// In metres. `view` is the metres that one view covers there.
float safeRadius(Series series, float view) {
    float spacing = series.spacing / view + 1e-6;
    float breadth = series.breadth / (view * FIELD) + 0.001;
    float filled = min(CURLED * breadth, mix(CURLED, 1.0, smoothstep(1.0, 2.2, breadth)));
    float swept = INSTANT * series.speed / view;
    float company = series.company * mix(1.0, HUDDLED, frame.outside);
    float skipping = pow(60.0 / frame.fps, 2.0);
    float lone = clamp(0.3 * spacing, LONE.x, mix(LONE.x, LONE.y, skipping));
    float allowed = AREA / company * min(spacing, lone) / filled;
    float risk = smoothstep(RISKY.x, RISKY.y, swept / allowed);
    float width = allowed / (INSTANT * frame.fps);
    return 0.5 * width * view / max(risk, 1e-4);
}

// The brightness up to which a colour is steady.
float steadyBrightness(vec3 colour) {
    return sqrt(STEADY / (luminance(colour) + 1e-6));
}

// A light that fades from its middle to its edge, dimmed until it is steady beyond the safe share
// of its radius. For a surface that share is 0.
vec3 steadied(vec3 light, float safeShare) {
    return light * min(steadyBrightness(light) / max(1.0 - safeShare, 1e-3), 1.0);
}

// The light of a surface, made steady by degrees so that it keeps its shading.
vec3 steadiedSoftly(vec3 light) {
    return light * inversesqrt(1.0 + luminance(light) / STEADY + 1.5 * dot(light, light));
}

// Halos cover what is behind them. So a broad light in the sky is kept within one change of theirs.
vec3 behindHalos(vec3 light) {
    float excess = luminance(light) / (2.2 * STEADY);
    return light * inversesqrt(sqrt(1.0 + excess * excess));
}
