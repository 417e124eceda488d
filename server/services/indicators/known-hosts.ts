const setOf = (names: string): Set<string> => new Set(names.trim().split(/\s+/))

/** Services that everyone uses. Blocking one, or any host under it, does more harm than good. A URL on one can be hostile. */
export const commonServices: Set<string> = setOf(`
  google.com googleapis.com gstatic.com googleusercontent.com gmail.com youtube.com youtu.be goo.gl forms.gle android.com
  microsoft.com microsoftonline.com office.com office365.com outlook.com live.com hotmail.com windows.com windowsupdate.com
  bing.com msn.com onedrive.com 1drv.ms aka.ms skype.com apple.com icloud.com amazon.com adobe.com oracle.com mozilla.org
  github.com githubusercontent.com gitlab.com bitbucket.org npmjs.com npmjs.org pypi.org python.org docker.com docker.io
  cloudflare.com akamai.com fastly.com jsdelivr.net unpkg.com digicert.com letsencrypt.org
  facebook.com instagram.com whatsapp.com twitter.com x.com t.co linkedin.com lnkd.in reddit.com tiktok.com wikipedia.org
  telegram.org t.me discord.com discord.gg discordapp.com discordapp.net signal.org steamcommunity.com
  dropbox.com dropboxusercontent.com mega.nz mega.io mediafire.com wetransfer.com pastebin.com archive.org imgur.com
  bit.ly tinyurl.com paypal.com docusign.com docusign.net ebay.com netflix.com spotify.com booking.com openai.com chatgpt.com
  yahoo.com aol.com proton.me protonmail.com tutanota.com mail.ru yandex.ru yandex.com baidu.com qq.com
  anydesk.com teamviewer.com torproject.org ipify.org ipinfo.io icanhazip.com ip-api.com ifconfig.me
`)

/** Each customer has a host under one of these, and such a host can be hostile. The public suffix list has most others. */
export const sharedHosts: Set<string> = setOf(`
  sharepoint.com onmicrosoft.com windows.net azure.com amazonaws.com slack.com zoom.us box.com okta.com salesforce.com
  atlassian.net zendesk.com wordpress.com medium.com substack.com weebly.com notion.so ngrok.com screenconnect.com
`)

/** Those who report on attacks. An address at one of them is a source. */
export const publishers: Set<string> = setOf(`
  cisa.gov nist.gov fbi.gov ic3.gov nsa.gov ncsc.gov.uk cyber.gc.ca cyber.gov.au europa.eu cert.org first.org mitre.org cve.org
  sans.edu sans.org shadowserver.org spamhaus.org abuse.ch abuseipdb.com virustotal.com urlscan.io any.run tria.ge
  hybrid-analysis.com joesandbox.com alienvault.com shodan.io censys.com censys.io greynoise.io phishtank.com domaintools.com
  bleepingcomputer.com thehackernews.com therecord.media krebsonsecurity.com securityweek.com darkreading.com theregister.com
  cyberscoop.com arstechnica.com wired.com zdnet.com reuters.com thedfirreport.com malware-traffic-analysis.net
  mandiant.com crowdstrike.com talosintelligence.com cisco.com paloaltonetworks.com sentinelone.com sophos.com trendmicro.com
  kaspersky.com securelist.com eset.com welivesecurity.com proofpoint.com checkpoint.com fortinet.com fortiguard.com
  rapid7.com tenable.com qualys.com huntress.com redcanary.com volexity.com recordedfuture.com malwarebytes.com zscaler.com
  secureworks.com sekoia.io wiz.io elastic.co group-ib.com bitdefender.com symantec.com ivanti.com citrix.com
`)

export const publicResolvers: Set<string> = setOf(`
  8.8.8.8 8.8.4.4 1.1.1.1 1.0.0.1 9.9.9.9 149.112.112.112 208.67.222.222 208.67.220.220 4.2.2.2 114.114.114.114
  2001:4860:4860::8888 2001:4860:4860::8844 2606:4700:4700::1111 2606:4700:4700::1001 2620:fe::fe
`)
