about: A table's visibility applies to its ranges.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t0);
  [RootSignature("DescriptorTable(SRV(t0), visibility=SHADER_VISIBILITY_DOMAIN)")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=0\)'}
