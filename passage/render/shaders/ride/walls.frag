// Long staves, each with a finish of its own, and a floor of dark polished stone. Light pools by
// each hoop.

#include "frame.glsl"
#include "dither.glsl"

in vec4 lamp;
in vec3 ambient;
in vec4 fog;
in vec3 surface;

out vec4 colour;

const float FEATHER = 2.0;  // pixels over which an edge fades

void main() {
    float between = fract(lamp.w) * (1.0 - fract(lamp.w));
    float pool = 0.55 / (1.0 + 60.0 * between * between);

    // A stave is a little hollow, and dark at its edges, where the next one's finish takes over.
    float within = fract(surface.x);
    float finish = 0.7 + 0.3 * fract(floor(surface.x) * 0.618) + 0.35 * (within - 0.5);
    float edges = min(min(within, 1.0 - within) / (1.5 * fwidth(surface.x) + 0.05), 1.0);
    float shade = mix(mix(0.3, finish, edges), 0.25, clamp(1.0 - 5.0 * surface.y, 0.0, 1.0));

    vec3 light = (lamp.rgb * pool + ambient) * shade + fog.rgb + dither(gl_FragCoord.xy);
    float coverage = fog.a * clamp(surface.z / (FEATHER * fwidth(surface.z) + 1e-5), 0.0, 1.0);
    if (coverage == 0.0) discard;
    colour = vec4(light, 1.0) * coverage;

    // A wall that is fading in counts as farther off, so it hides the farthest lights first.
    gl_FragDepth = mix(1.0, gl_FragCoord.z, max(fog.a * fog.a * fog.a, frame.outside));
}
