about: A later resource lands in a gap that was too small for an earlier array.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> fixed : register(t1);
  Buffer<float> layers[2];
  Buffer<float> single;
  [RootSignature("DescriptorTable(SRV(t1, numDescriptors=4))")]
  float main() : SV_Target { return fixed[0] + layers[1][0] + single[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=0\)'}
