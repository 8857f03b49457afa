about: An array's size may be an expression of constants.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  static const uint CASCADES = 2;
  Buffer<float> layers[CASCADES * 2 + 1] : register(t0);
  [RootSignature("DescriptorTable(SRV(t0, numDescriptors=4))")]
  float main(uint i : INDEX) : SV_Target { return layers[i][0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=5, BaseShaderRegister=0\)'}
