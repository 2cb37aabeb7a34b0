// One rectangle between the world and the solid style's walls. It shuts the world out until an
// opening is near, so that none shows through the feathered edge of a wall.

#include "ride/stations.glsl"

out vec4 shade;

const int SAMPLES = 16;  // each way
const float LEAK = 45.0;  // m; lights that are nearer still show through that edge

void main() {
    float open = 0.0;
    for (int n = -SAMPLES; n <= SAMPLES; n++) {
        float x = float(n) / float(SAMPLES);
        Station s = stationAt(frame.position + x * (n < 0 ? frame.back : frame.reach));
        open = max(open, (1.0 - enclosed(s)) * (1.0 - smoothstep(WALL_REACH, 1.0, abs(x))));
    }
    shade = vec4(0.0, 0.0, 0.0, 1.0 - open);
    float depth = mix(1.0 - 2.0 * NEAR / LEAK, 0.999999, 1.0 - pow(1.0 - open, 3.0));
    gl_Position = vec4(2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0, depth, 1.0);
    if (open == 1.0) gl_Position = NOWHERE;
}
