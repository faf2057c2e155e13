import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{b as c,g as d}from"./chunk-H27GZTKV.js";import{a,n as l}from"./chunk-ED4LYBRZ.js";import{a as p,b as f}from"./chunk-5TIS6T7Z.js";import{a as m}from"./chunk-PN2KIAX4.js";
import{c as i}from"./chunk-OYNEQ4PP.js";async function u(r,o){let e=await m(r.api,o.pull),t=l(e)?await d(r,e,o.number):void 0;if(t)return t;throw new i(`Issue ${o.number} is for pull request ${o.pull}, which was not merged.`,"Restore its bo\
dy from its edit history.")}async function F(r,o){let e=f(r,"--issue"),t=await p(o),s=await a(t.api,e),[n]=await c(t,s?[s]:[]);if(!n)throw new i(`Issue ${e} is not one of the gate's tracking issues.`,
"`doneness pending` lists them.");return(await u(t,n)).followUp.snapshot.claims}export{u as a,F as b};
