about: Another stage's DENY flag is no fault.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("RootFlags(DENY_VERTEX_SHADER_ROOT_ACCESS), CBV(b1)")]
  float main() : SV_Target { return power; }
expect:
  dxc: accepted
