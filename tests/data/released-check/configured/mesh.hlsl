cbuffer Draw : register(b0) { float4 offset; }
Texture2D heights[] : register(t2, space3);

float4 VSMain(float4 position : POSITION) : SV_Position {
    return position + offset + heights[0].Load(0);
}
float4 PSMain() : SV_Target { return 0; }
