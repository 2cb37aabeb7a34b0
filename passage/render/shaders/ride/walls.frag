// Long staves, each with a finish of its own, and a floor of dark polished stone. Light pools by
// each hoop.

#include "dither.glsl"
#include "ride/walls.glsl"

out vec4 colour;

void main() {
    float between = fract(lamp.w) * (1.0 - fract(lamp.w));
    float pool = 0.55 / (1.0 + 60.0 * between * between);

    // A stave is a little hollow, and dark at its edges, where the next one's finish takes over.
    float within = fract(surface.x);
    float finish = 0.7 + 0.3 * fract(floor(surface.x) * 0.618) + 0.35 * (within - 0.5);
    float edges = min(min(within, 1.0 - within) / (1.5 * fwidth(surface.x) + 0.05), 1.0);
    float shade = mix(mix(0.3, finish, edges), 0.25, isFloor());

    vec3 light = (lamp.rgb * pool + ambient) * shade + fog.rgb + dither(gl_FragCoord.xy);
    colour = vec4(light, 1.0) * coverage();
}
