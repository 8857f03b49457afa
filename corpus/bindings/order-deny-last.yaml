about: An unbound resource is reported before a denied stage.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  [RootSignature("RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS)")]
  float main() : SV_Target { return power; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'CBV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=1\)'}
