about: A typedef's dimensions multiply those of the variable.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  typedef Buffer<float> Pair[2];
  Pair layers[4] : register(t0);
  [RootSignature("")]
  float main(uint i : INDEX) : SV_Target { return layers[i][1][0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=8, BaseShaderRegister=0\)'}
