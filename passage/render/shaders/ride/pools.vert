// The light that the ride casts on the ground below it: a soft disc under each bar of the track.
// From higher up it is wider and fainter, which is how a drop's height is felt.

#include "ride/lighting.glsl"

out vec2 offset;  // from its middle, in radii
out vec3 tint;

const float LIGHT = 0.48;  // under a low track
const float FROM_OUTSIDE = 0.45;  // the share of that, since so many more of them show
const float LEAST_RADIUS = 26.0, SPREAD = 0.45;  // m, and m more for each of height

void main() {
    float behind = (0.5 + 0.5 * frame.outside) * frame.reach, ahead = 2.0 * frame.reach - behind;
    int row = rowInSight(gl_VertexID / 6, BAR, 0, behind);
    Station s = station(row);
    float radius = LEAST_RADIUS + SPREAD * (s.axis.y + frame.height);
    offset = 2.0 * squareCorner(gl_VertexID) - 1.0;
    gl_Position = project(vec3(s.axis.x, -frame.height, s.axis.z) + radius * vec3(offset.x, 0.0, offset.y));

    vec3 colour = steadied(0.5 * mix(s.hoopGlow, frame.lowSky, 0.3), 0.0);
    float strength = LIGHT * (min(s.beat + 0.3, 1.0) + 0.6 * flare(float(row))) * LEAST_RADIUS / radius * sqrt(frame.mirror);
    strength *= mix(1.0, FROM_OUTSIDE, frame.outside);
    strength *= 0.3 + 0.7 * length(onwardsAt(s).xz);  // or those under a drop would pile up
    strength *= smoothstep(0.0, 0.25, frame.height / length(vec3(s.axis.xz, frame.height)));
    tint = colour * strength * inSight(float(row), ahead, behind) * (1.0 - enclosed(s));
}
