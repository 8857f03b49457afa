about: A tbuffer's fault comes after those of the other SRVs.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  tbuffer Bones : register(t0) { float weight; };
  Buffer<float> heights : register(t1);
  [RootSignature("")]
  float main() : SV_Target { return weight * heights[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=1\)'}
