// A black wall, which only its windows and the light of the streets give a shape.

#include "scenery/scenery.glsl"
#include "scenery/prism.glsl"

in vec4 facade, windows, trim;

const float SKY_SHEEN = 0.075, LAMP_SHEEN = 0.6;  // shares of those lights that it gives back
const float STREET_GLOW = 0.3, STREET_REACH = 7.0;  // on its lowest storeys, and m up which it fades
const float FAR_GAIN = 1.0;  // windows that have run together would look dull without this much more

void main() {
    // The pattern is blurred over a pixel, and gives way to its mean before it could shimmer.
    vec2 blur = 1.2 * fwidth(facade.xy) + 0.02, merged = smoothstep(0.35, 0.8, blur);
    float cover = kept(prismCover());
    vec2 within = facade.zw - abs(fract(facade.xy) - 0.5);
    vec2 pane = mix(clamp(within / blur + 0.5, 0.0, 1.0), (2.0 + 2.0 * FAR_GAIN) * facade.zw, merged);
    vec2 spot = mix(floor(facade.xy) + 0.5, facade.xy, merged) / 256.0;
    float lit = textureLod(surfaces, spot, log2(max(blur.x, blur.y))).a;
    lit *= 1.0 + 0.5 * (fract(facade.y) - 0.5) * (1.0 - merged.y);  // a room's lamps are on its ceiling
    vec3 lights = steadied(windows.rgb * lit, windows.a) * (pane.x * pane.y);

    float low = STREET_REACH / (STREET_REACH + toLamp.w), fading = 1.0 - 0.85 * trim.a;
    vec3 wall = SKY_SHEEN * (0.55 + 0.3 * face.z + 0.25 * face.x) * mix(frame.lowSky, frame.highSky, face.y);
    wall += LAMP_SHEEN * lamplight(face.xyz) * (0.6 + 0.5 * min(pane.x * pane.y, 1.0 - face.y));
    wall += frame.lamps * frame.lamps * (STREET_GLOW * low * low * (1.0 - face.y));
    wall += trim.rgb * (fading * fading * (1.15 - 0.4 * pane.x));
    paint(wall, lights, cover);
}
