about: A vertex shader cannot use a bound resource under its stage's DENY flag.
args: -T vs_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("RootFlags(DENY_VERTEX_SHADER_ROOT_ACCESS), CBV(b1)")]
  float4 main() : SV_Position { return power; }
expect:
  dxc: {id: dxc-stage-denied}
