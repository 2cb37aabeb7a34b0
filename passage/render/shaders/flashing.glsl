// The one rule that keeps the picture from flashing. Every light passes through it.
//
// WCAG counts a change of a tenth of white's luminance, and allows three flashes a second. More are
// allowed only if less than a quarter of any 10 degree field changes at once. A series of lights that
// slides across the view changes a strip beside each of them:
//
//        |<---- spacing ---->|
//        ##...               ##...               ##...      ## a light
//        |<->| swept in one instant                         .. the strip
//
// The strip is as wide as the light's travel in that instant, but each frame of the instant adds at
// most the light's own width to it. So a series that would change too much of the field is drawn
// finer, and stays as bright. Only a light that cannot be any finer, or a lit surface, is dimmed.

const float FIELD = 256.0 / 1080.0;  // views: the short side of that field
const float INSTANT = 1.0 / 30.0;    // s within which changes count as one
const float STEADY = 0.08;           // a luminance that comes and goes without a flash, even over the sky
const float STEADY_OPACITY = 0.14;   // and how much of a bright planet may be hidden without one

// The share of the field that all the series which cross it may change between them. It is well
// under a quarter, since halos and the world add to it.
const float AREA = 0.145;

// That holds at 60 frames a second, where a fast light skips pixels and so many never flash often.
// At higher rates it skips fewer, and the area falls by this power of the rate.
const float SKIPPING = 0.3;

// A hoop that is about as broad as the field curls round in it, and lays this many strips across it.
const float CURLED = 1.6;

struct Series {
    float spacing;  // m from one light to the next, across the line of sight
    float breadth;  // m that the series is wide
    float speed;    // m/s at which they cross the view
    float company;  // how many series like it cross the same part of the view, itself included
};

const Series SPECK = Series(1000.0, 0.0, 0.0, 1.0);  // too small ever to matter

// The speed at which the turning of the view carries a thing at this range across it.
float swinging(float range) {
    return frame.swing * frame.rate * range;
}

// The greatest radius, in metres, within which a light may be bright enough to flash.
// `view` is the metres that one view covers there.
float safeRadius(Series series, float view) {
    float spacing = series.spacing / view + 1e-6;
    float breadth = series.breadth / (view * FIELD) + 0.001;
    float filled = min(CURLED * breadth, mix(CURLED, 1.0, smoothstep(1.0, 3.0, breadth)));
    float swept = INSTANT * series.speed / view;
    float area = AREA * pow(60.0 / frame.fps, SKIPPING) / series.company;
    float allowed = area * min(spacing, FIELD) / filled;
    float risk = smoothstep(0.5, 1.2, swept / allowed);
    float width = allowed / (INSTANT * frame.fps);
    return 0.5 * width * view / max(risk, 1e-4);
}

// The brightness up to which a colour cannot flash.
float steadyBrightness(vec3 colour) {
    return sqrt(STEADY / (luminance(colour) + 1e-6));
}
