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
  microsoft365.com office.net visualstudio.com powershellgallery.com nuget.org sysinternals.com google-analytics.com
  googletagmanager.com jquery.com nodejs.org rubygems.org crates.io golang.org apache.org ubuntu.com debian.org redhat.com
  sourceforge.net stackoverflow.com huggingface.co w3.org sectigo.com globalsign.com verisign.com vk.com telegra.ph
  namecheap.com registrar-servers.com godaddy.com domaincontrol.com hostinger.com digitalocean.com vultr.com hetzner.com ovh.com
  temp.sh transfer.sh file.io gofile.io catbox.moe filemail.com sendspace.com 4shared.com paste.ee rentry.co ipfs.io
  webhook.site is.gd cutt.ly rebrand.ly ow.ly t.ly rb.gy canva.com trello.com calendly.com intuit.com stripe.com
  coinbase.com binance.com metamask.io etherscan.io dhl.com fedex.com ups.com usps.com tuta.io gmx.com zoho.com
  anydesk.com teamviewer.com torproject.org atera.com splashtop.com connectwise.com logmein.com rustdesk.com simple-help.com
  netsupportmanager.com tailscale.com rclone.org winscp.net putty.org filezilla-project.org 7-zip.org nmap.org nirsoft.net
  advanced-ip-scanner.com notepad-plus-plus.org
`)

/** Malware asks these for the time, a name or its own address, as other programs do. Nobody else can put a page on one. */
export const lookupServices: Set<string> = setOf(`
  ipify.org ipinfo.io icanhazip.com ip-api.com ipapi.co ifconfig.me ifconfig.co ident.me ipwho.is myip.com wtfismyip.com
  whatismyipaddress.com geoplugin.net checkip.dyndns.org checkip.amazonaws.com msftconnecttest.com msftncsi.com
  dns.google cloudflare-dns.com quad9.net opendns.com ntp.org
`)

/** Each customer has a host under one of these, and such a host can be hostile. The public suffix list has most others. */
export const sharedHosts: Set<string> = setOf(`
  sharepoint.com onmicrosoft.com windows.net azure.com amazonaws.com slack.com zoom.us box.com okta.com salesforce.com
  atlassian.net zendesk.com wordpress.com medium.com substack.com weebly.com notion.so ngrok.com screenconnect.com
  backblazeb2.com wasabisys.com aliyuncs.com sendgrid.net mailchimp.com serveo.net portmap.io no-ip.com 000webhostapp.com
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

/** Only their owners can put a page on these, though the companies host others' content elsewhere. */
export const manuals: RegExp =
  /^(?:\w+:\/\/)?(?:(?:msrc|learn|docs|support|techcommunity)\.microsoft\.com|support\.(?:apple|google)\.com|\w+\.wikipedia\.org|(?:www\.microsoft\.com\/(?:[\w-]+\/)?security|cloud\.google\.com)\/blog|github\.com\/(?:[\w.-]+\/[\w.-]+\/security\/)?advisories)\//

export const publicResolvers: Set<string> = setOf(`
  8.8.8.8 8.8.4.4 1.1.1.1 1.0.0.1 9.9.9.9 149.112.112.112 208.67.222.222 208.67.220.220 4.2.2.2 114.114.114.114
  2001:4860:4860::8888 2001:4860:4860::8844 2606:4700:4700::1111 2606:4700:4700::1001 2620:fe::fe
`)
