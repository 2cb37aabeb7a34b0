// A black wall, which only its windows and the light of the streets give a shape.

#include "scenery/scenery.glsl"
#include "scenery/prism.glsl"

in vec4 facade, windows, trim;

const float SKY_SHEEN = 0.075, LAMP_SHEEN = 0.6;  // shares of those lights that it gives back
const float STREET_GLOW = 0.3, STREET_REACH = 7.0;  // on its lowest storeys, and m up which it fades
const float BRIGHTEST_ROOM = 1.15;  // the most that room() gives
const float PARAPET = 0.1;  // share of the way from the edge of a roof to its middle
const float FAR_GAIN = 1.0;  // windows that have run together would look dull without this much more

// The share of a window's light that shows. A room's lamps are on its ceiling, and from close by one
// sees a mullion, a blind and the furniture.
float room(vec2 blur, float merged) {
    vec2 at = (fract(facade.xy) - 0.5) / facade.zw;  // from -1 to 1 across the pane
    float light = 1.0 + 0.15 * at.y * (1.0 - merged);
    if (OCTAVES == 1) return light;
    vec2 edge = blur / facade.zw;
    vec3 luck = texelFetch(surfaces, ivec2(facade.xy) * ivec2(37, 59) & 255, 0).rgb;
    float blind = clamp((at.y - 1.0 + 2.4 * luck.b * luck.b) / edge.y + 0.5, 0.0, 1.0);
    float desk = clamp((0.5 * luck.r * step(at.x, 3.0 * luck.g - 1.5) - 0.75 - at.y) / edge.y + 0.5, 0.0, 1.0);
    float mullion = clamp((0.06 - abs(at.x)) / edge.x + 0.5, 0.0, 1.0);
    float inside = mix((0.9 + 0.25 * at.y) * (1.0 - 0.65 * desk), 0.65, blind) * (1.0 - 0.8 * mullion);
    return mix(inside, light, smoothstep(0.05, 0.16, max(blur.x, blur.y)));
}

void main() {
    // The pattern is blurred over a pixel, and gives way to its mean before it could shimmer.
    vec2 blur = 1.2 * fwidth(facade.xy) + 0.02, merged = smoothstep(0.35, 0.8, blur);
    float cover = kept(prismCover());
    vec2 within = facade.zw - abs(fract(facade.xy) - 0.5);
    vec2 pane = mix(clamp(within / blur + 0.5, 0.0, 1.0), (2.0 + 2.0 * FAR_GAIN) * facade.zw, merged);
    vec2 spot = mix(floor(facade.xy) + 0.5, facade.xy, merged) / 256.0;
    float lit = textureLod(surfaces, spot, log2(max(blur.x, blur.y))).a;
    vec3 lights = steadied(windows.rgb * lit, windows.a) * (pane.x * pane.y * room(blur, merged.y) / BRIGHTEST_ROOM);

    float low = STREET_REACH / (STREET_REACH + toLamp.w), fading = 1.0 - 0.85 * trim.a;
    vec3 wall = SKY_SHEEN * (0.55 + 0.3 * face.z + 0.25 * face.x) * mix(frame.lowSky, frame.highSky, face.y);
    wall += LAMP_SHEEN * lamplight(face.xyz) * (0.4 + 0.9 * min(pane.x * pane.y, 1.0 - face.y));
    float parapet = clamp((PARAPET - trim.a) / (fwidth(trim.a) + 1e-4) + 0.5, 0.0, 1.0);
    wall *= mix(1.0, mix(0.55 + 0.9 * min(trim.a, 0.5), 1.9, parapet), step(0.9, face.y));
    wall += frame.lamps * frame.lamps * (STREET_GLOW * low * low * (1.0 - face.y));
    wall += trim.rgb * (fading * fading * (1.15 - 0.4 * pane.x));
    wall *= 1.0 - min(pane.x * pane.y, 1.0) * min(3.0 * lit * windows.g, 1.0);  // or the two would add up to a flash
    paint(wall, lights, cover);
}
