about: A root descriptor can bind an acceleration structure.
args: -T ps_6_5 -E main
validate: true
hlsl: |
  RaytracingAccelerationStructure scene : register(t0);
  [RootSignature("SRV(t0)")]
  float main() : SV_Target {
    RayQuery<RAY_FLAG_NONE> query;
    query.TraceRayInline(scene, 0, 1, (RayDesc)0);
    return query.Proceed();
  }
expect:
  dxc: accepted
