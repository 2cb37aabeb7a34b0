// Rays that rise from a bright hem and fade.

#include "frame.glsl"
#include "dither.glsl"

uniform sampler2D noise;

in vec3 fold;
out vec4 colour;

const float BRIGHTEST = 0.075;  // in luminance

void main() {
    vec4 pattern = texture(noise, vec2(fold.x, 0.03 * fold.y + passes(0.01)));
    float height = min(fold.y / (0.45 + 0.9 * pattern.r), 1.0), fade = 1.0 - height;
    float light = smoothstep(0.0, 0.1, height) * fade * fade * (0.35 + 1.5 * pattern.r) * fold.z;
    vec3 paint = mix(frame.highSky, frame.lowSky, height);
    paint *= min(sqrt(BRIGHTEST / luminance(paint)), 0.5);
    colour = vec4(paint * light + dither(gl_FragCoord.xy), 0.0);
}
