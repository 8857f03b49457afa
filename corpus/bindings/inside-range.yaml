about: A range binds every one of its registers, up to the last.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t5);
  [RootSignature("DescriptorTable(SRV(t2, numDescriptors=4))")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: accepted
