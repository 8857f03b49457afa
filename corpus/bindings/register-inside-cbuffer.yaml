about: DXC ignores the register of a resource that is declared inside a cbuffer.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  cbuffer Light { StructuredBuffer<float> heights : register(t3); };
  [RootSignature("SRV(t3)")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=0\)'}
