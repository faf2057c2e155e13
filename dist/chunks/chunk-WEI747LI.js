import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{B as g}from"./chunk-RARZ2JTI.js";import{a as f}from"./chunk-BPLHFFTG.js";import{c as s,i as d}from"./chunk-OYNEQ4PP.js";var n={block:o=>({decision:"block",reason:o}),context:o=>({hookSpecificOutput:{hookEventName:"SessionStart",additionalContext:o}})},u={block:o=>({followup_message:o}),context:o=>({additional_context:o})},
h={...n,context:o=>({additionalContext:o})},v=new Map(Object.entries({claude:n,codex:n,cursor:u,gemini:n,copilot:h})),m=new Map([["stop","stop"],["agentstop","stop"],["subagentstop","stop"],["afterage\
nt","stop"],["sessionstart","start"]]),l="Install the hook for the host's stop and session-start events; `doneness init` does that.";function w(o){let e;try{e=JSON.parse(o)}catch{throw new s(o.trim()===
""?"The hook got no payload.":"The hook's payload is not JSON.",l)}if(g(e))return e;throw new s("The hook's payload is not a JSON object.",l)}function C(o,e){let r=w(o),t=(...a)=>a.map(c=>r[c]).find(c=>typeof c==
"string"),k=t("stopReason","stop_reason")?"stop":t("source")?"sessionStart":void 0,i=t("hook_event_name")??k,p=m.get(i?.toLowerCase()??"");if(!p)throw new s(i?`The event ${d(i)} is not one for donenes\
s.`:"The payload names no event.",l);return{event:p,protocol:t("cursor_version","conversation_id")?u:t("sessionId")?h:e,session:t("conversation_id","session_id","sessionId")??"",agent:t("agent_id","ag\
entId","subagent_type"),folders:[r.cwd,...f(r.workspace_roots)].filter(a=>typeof a=="string"),isNew:!["resume","compact","fork"].includes(t("source")??""),isCutShort:["aborted","error"].includes(t("st\
atus")??"")}}export{v as a,C as b};
