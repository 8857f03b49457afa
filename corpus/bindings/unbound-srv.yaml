about: A shader resource view needs an entry for its register.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t3);
  [RootSignature("DescriptorTable(SRV(t2))")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=3\)'}
