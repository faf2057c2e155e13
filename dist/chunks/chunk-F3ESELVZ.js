import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as c,b as d}from"./chunk-IUWG6J5Y.js";import{A as f,e as a,i as m,l,w as p}from"./chunk-I2XPY6DM.js";import{c as i}from"./chunk-OYNEQ4PP.js";async function u(r,o){let e=await m(r.api,o.pull),t=l(e)?await f(r,e,o.number):void 0;if(t)return t;throw new i(`Issue ${o.number} is for pull request ${o.pull}, which was not merged.`,"Restore its bo\
dy from its edit history.")}async function F(r,o){let e=d(r,"--issue"),t=await c(o),s=await a(t.api,e),[n]=await p(t,s?[s]:[]);if(!n)throw new i(`Issue ${e} is not one of the gate's tracking issues.`,
"`doneness pending` lists them.");return(await u(t,n)).followUp.snapshot.claims}export{u as a,F as b};
