about: A pixel shader sees an entry that is for its own stage.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("CBV(b1, visibility=SHADER_VISIBILITY_PIXEL)")]
  float main() : SV_Target { return power; }
expect:
  dxc: accepted
