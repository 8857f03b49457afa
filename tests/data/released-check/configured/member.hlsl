cbuffer Draw : register(b1) { vec4 tint; }
[RootSignature("CBV(b1)")] float4 main() : SV_Target { return tint; }
