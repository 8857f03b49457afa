cbuffer View : register(b0) { float4x4 toClip; float4 tint; }
float4 VSMain(float4 at : POSITION) : SV_Position { return mul(toClip, at); }
float4 PSMain() : SV_Target { return tint; }
[numthreads(1, 1, 1)] void Cull() {}
