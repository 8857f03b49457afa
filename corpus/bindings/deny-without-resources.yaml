about: A denied stage passes if it uses no resource.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS), CBV(b1)")]
  float main() : SV_Target { return 1; }
expect:
  dxc: accepted
