about: A struct's resources are numbered from its register, unused ones included.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  struct Terrain { Buffer<float> heights; Buffer<float> slopes; };
  Terrain terrain : register(t4);
  [RootSignature("DescriptorTable(SRV(t4))")]
  float main() : SV_Target { return terrain.slopes[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=5\)'}
