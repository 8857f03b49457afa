about: A vertex shader sees an entry that is for its own stage.
args: -T vs_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("CBV(b1, visibility=SHADER_VISIBILITY_VERTEX)")]
  float4 main() : SV_Position { return power; }
expect:
  dxc: accepted
