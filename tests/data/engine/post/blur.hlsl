Texture2D source : register(t0);
float4 main(float4 at : SV_Position) : SV_Target { return source[at.xy]; }
