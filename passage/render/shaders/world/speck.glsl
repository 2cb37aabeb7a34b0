// A speck of light, as one triangle for speck.frag.

#include "frame.glsl"
#include "veil.glsl"
#include "world/air.glsl"

out vec2 offset;  // from its centre, in radii
out vec3 tint;

const float SMALLEST = 1.5;  // pixels; a smaller speck would twinkle as the view turns

// It is drawn out towards its `tail`, which is given from the point. Its radius is in radians.
void speck(vec3 point, vec3 tail, float radius, vec3 light) {
    float drawn = length(vec2(radius, SMALLEST * frame.pixel));
    vec4 centre = project(point + tail / 2.0), end = project(point + tail);
    vec2 arm = (end.xy / end.w - centre.xy / centre.w) / frame.lens + vec2(1e-7, 0.0);
    vec2 along = normalize(arm);
    offset = 2.0 * direction(float(gl_VertexID % 3) * TAU / 3.0);
    vec2 corner = offset.x * (arm + drawn * along) + offset.y * drawn * vec2(-along.y, along.x);
    gl_Position = centre + vec4(corner * frame.lens * centre.w, 0.0, 0.0);
    tint = light * (frame.shown * radius / drawn);
    if (luminance(tint) < 1e-5 || min(centre.w, end.w) < 0.25 * length(point)) gl_Position = NOWHERE;
    veil();
}
