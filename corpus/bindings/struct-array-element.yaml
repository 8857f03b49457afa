about: Each element of an array in a struct is a resource of its own.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  struct Terrain { Buffer<float> layers[3]; };
  Terrain terrain : register(t4);
  [RootSignature("DescriptorTable(SRV(t4))")]
  float main() : SV_Target { return terrain.layers[2][0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=6\)'}
