// A tower of cloud: a stack of the puffs that the sea of cloud is made of, from its top down.

#include "frame.glsl"
#include "world/air.glsl"
#include "scenery/props.glsl"

out vec4 spot, haze;  // these three are as in world/clouds.vert
out float clarity;

void main() {
    Prop p = prop();
    int puff = gl_VertexID % COUNT / 6;
    vec4 luck = luckOf(p, puff);
    float down = float(puff) / float(COUNT / 6 - 1);
    float radius = p.radius * mix(0.48, 0.62, down) * (0.8 + 0.2 * luck.z);
    vec3 aside = towards(p.yaw + 2.4 * float(puff)) * (p.radius - 1.3 * radius) * min(3.0 * down + 0.2, 1.0);
    vec3 centre = p.foot + aside + UP * ((p.height - radius) * (1.0 - down) * (1.0 - 0.4 * down));

    float range = length(centre);
    vec3 right = normalize(cross(UP, centre)), up = cross(centre / range, right);
    vec2 corner = 2.0 * squareCorner(gl_VertexID) - 1.0;
    corner = vec2(corner.x * (0.8 - 0.2 * corner.y), max(corner.y, -PUFF_FOOT));
    gl_Position = project(centre + (right * corner.x * 1.3 + up * corner.y) * radius);

    // Every puff takes the depth of the tower, and each a little less, so that they keep their order.
    float depth = max(dot(p.foot + UP * (p.height / 2.0), frame.forward), 0.4 * length(p.foot));
    gl_Position.z = gl_Position.w * (1.0 - 2.0 * NEAR / (depth * (1.0 - 0.1 * down)));
    spot = vec4(corner, luck.xy + corner * vec2(0.16, 0.125));
    haze = vec4(airglow(abs(centre.y) / range, centre.z / range), presence(p));
    clarity = 1.0 - 0.6 * min(range / frame.scenerySight, 1.0);
}
